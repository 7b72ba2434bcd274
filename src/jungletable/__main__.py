from jungletable.cli import main

main()
