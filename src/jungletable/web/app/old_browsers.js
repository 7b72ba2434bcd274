// A plain script for browsers that cannot run the page's modules. It only tells them so.

if (!("toSorted" in [] && CSS.supports("selector(:has(a))"))) {
  document.body.innerHTML =
    '<main class="message"><h1>Jungle Table</h1>' +
    '<p lang="en">This browser is too old. The app needs iOS 16.4, Chrome 111, Firefox 121 or later.</p>' +
    '<p lang="ja">このブラウザには対応していません。iOS 16.4、Chrome 111、Firefox 121 以降をお使いください。</p></main>';
}
