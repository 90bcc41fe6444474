from ldb.cli import main

raise SystemExit(main())
