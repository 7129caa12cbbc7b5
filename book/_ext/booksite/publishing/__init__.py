"""What a web host serves beside the pages: scripts, search, licences and offline use."""
