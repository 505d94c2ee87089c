keywords:
  - keyword: nonnull
  - keyword: noundef
  - keyword: align
