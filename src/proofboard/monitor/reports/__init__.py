"""The dashboard, the audit report and the badge. They only read: none raises or delivers an alert."""
