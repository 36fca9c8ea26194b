-- Where the link led when it was reported. It goes with its case.
ALTER TABLE report ADD url text;
