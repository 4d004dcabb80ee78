"""What the owner's reports share: one HTML page, its charts, and CSV that is safe in a spreadsheet."""
