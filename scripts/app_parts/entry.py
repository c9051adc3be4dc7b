from anarchy_table.cli.program import main

main()
