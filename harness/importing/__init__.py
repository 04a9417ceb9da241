"""Other sites' folders and spreadsheets become attempts and lists."""
