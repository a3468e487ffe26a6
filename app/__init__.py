"""The application: command line, main window and the open experiment."""
