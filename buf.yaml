version: v2
modules:
  - path: proto
lint:
  use: [STANDARD, COMMENTS]
  ignore_only:
    COMMENTS: [proto/flagplot/engine]
  # Enums are nested in the message that they describe, so that a rule can say `Weather.GALE`.
  except: [ENUM_VALUE_PREFIX]
breaking:
  use: [FILE]
  ignore: [proto/flagplot/engine]
