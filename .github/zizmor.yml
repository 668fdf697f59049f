rules:
  unpinned-uses:
    config:
      policies:
        # A template calls the user's own copy of Slipway, whose commits cannot be known here.
        OWNER/slipway/*: ref-pin
        '*': hash-pin
