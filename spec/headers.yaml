# The syntax of globals and of inline assembly, from which both their parsers and their printers
# are generated. A phrase is a run of parts, each of which may be left out. docs/spec.md explains the keys.

phrases:
  - phrase: Linkage
    parts:
      - field: Linkage
        is: Linkage
        seen: HasLinkage
        printed-if: h.Linkage != External || g.Kind() == ir.VariableValue && !h.Defined
      - field: Preemption
        is: Preemption
        # A local or a hidden symbol is dso_local without saying so.
        printed-if: >
          h.Preemption == DsoLocal && h.Linkage != Private && h.Linkage != Internal &&
          (h.Visibility == DefaultVisibility || h.Linkage == ExternWeak)
      - {field: Visibility, is: Visibility}
      - {field: DLLStorage, is: DLLStorage}

  # What follows `@name =`.
  - phrase: Storage
    parts:
      - {phrase: Linkage}
      - {word: thread_local, field: Thread, is: ThreadModel, brackets: true, bare: Generaldynamic}
      - {field: AddressUse, is: AddressUse}

  - phrase: Variable
    parts:
      - {hook: variable-space}
      - {word: externally_initialized, field: ExternallyInitialized, is: flag}
      - {word: constant, field: Constant, is: flag, otherwise: global, expected: "`global`, `constant`, `alias` or `ifunc`"}
      - {hook: content}
      - expected: a property of the variable
        list:
          - {word: section, field: Section, is: string}
          - {word: partition, field: Partition, is: string}
          - {word: code_model, field: CodeModel, is: CodeModel}
          - {field: Sanitizers, is: Sanitizer, several: true}
          - {word: comdat, hook: comdat, printed-if: h.Comdat != 0}
          - {word: align, field: Align, is: alignment}
          - {attachments: all}
      - {hook: variable-attributes}

  - phrase: Alias
    parts:
      - {word: alias}
      - {hook: target}
      - expected: "`partition`"
        list:
          - {word: partition, field: Partition, is: string}

  - phrase: IFunc
    parts:
      - {word: ifunc}
      - {hook: target}
      - expected: "`partition`"
        list:
          - {word: partition, field: Partition, is: string}
          - {attachments: 22-}

  # What follows `define`, or `declare` and its attachments.
  - phrase: Function
    parts:
      - {phrase: Linkage}
      - {hook: signature}
      - {field: AddressUse, is: AddressUse}
      - {hook: function-space}
      - {hook: function-attributes}
      - {word: section, field: Section, is: string}
      - {word: partition, field: Partition, is: string}
      - {word: comdat, hook: comdat, printed-if: h.Comdat != 0}
      - {word: align, field: Align, is: alignment}
      - {word: prefalign, field: PrefAlign, is: alignment, brackets: true}
      - {word: gc, field: GC, is: string}
      - {word: prefix, operand: Prefix}
      - {word: prologue, operand: Prologue}
      - {word: personality, operand: Personality}

  - phrase: Asm
    of: asm
    parts:
      - {word: asm}
      - {word: sideeffect, field: SideEffect, is: flag}
      - {word: alignstack, field: AlignStack, is: flag}
      - {word: inteldialect, field: IntelDialect, is: flag}
      - {word: unwind, field: Unwinds, is: flag, releases: 13-}
      - {field: Text, is: string}
      - {word: ","}
      - {field: Constraints, is: string}
