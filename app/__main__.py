"""`python -m renso.app` is the `renso` command."""

from renso.app.cli import main

raise SystemExit(main())
