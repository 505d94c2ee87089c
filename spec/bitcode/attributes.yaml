# The blocks of attributes. The number of each keyword is its code in ../attributes.yaml.
helpers:
  # The highest byte of the number of `memory` is the version of its encoding. The first
  # had no errnomem, and held the access to all other memory in its place.
  withoutVersion(number uint64) uint64: Pick(number>>56 == 0, number&0x3f | number&0x30<<2, number<<8>>8)
  withVersion(m *ir.Module, number uint64) uint64: >
    Pick(m.Has(LocationErrnomem.Releases()), number | 1<<56, number&0xf | number>>2&0x30)
  # Whether an attribute has an argument in bitcode. One that may go without has none if it is 0.
  hasArgument(m *ir.Module, a *ir.AttrData) bool: >
    m.Has(a.Kind.Argued()) && (a.Kind.Form() == attr.TypeForm || a.Int != 0 || !m.Has(a.Kind.Bare()))

blocks:
  - block: attribute_lists
    id: 9
    records:
      - record: entry_old
        code: 1
        doc: The operands repeat, for each position.
        written: none
        operands: |
          position u32; keywords number
          align number = keywords >> 16 & 0xffff
          stackAlign number = 1 << (keywords >> 37 & 7) >> 1
      - {record: entry, code: 2, operands: groups rest}

  - block: attribute_groups
    id: 10
    records:
      - record: entry
        code: 3
        doc: Attributes follow, each with a code of the block attribute.
        operands: id position u32; require d.Left() > 0 else the group is empty

  # This is no block of the stream. Its records stand inside the entry of a group.
  - block: attribute
    id: 1000
    records:
      - record: keyword
        code: 0
        into: attribute
        written-if: kind != attr.String && !hasArgument(e.M, from)
        operands: |
          kind keyword
          require kind.Form() == attr.NoForm || kind.Form() == attr.TypeForm || d.M.Has(kind.Bare()) else `{kind}` lacks its number @13-
      - record: number
        code: 1
        into: attribute
        written-if: "!slices.Contains([]attr.Form{attr.NoForm, attr.TypeForm, attr.RangeForm, attr.ByteRangesForm}, kind.Form())"
        operands: |
          kind keyword; _number number <- Pick(kind == attr.Memory, withVersion(e.M, from.Int), from.Int); int = Pick(kind == attr.Memory, withoutVersion(_number), _number)
          do d.Needs(kind.Argued(), "a number for `" + kind.String() + "`") when !d.M.Has(kind.Argued())
          require kind.Form() != attr.TypeForm else `{kind}` takes no number @13-
      - record: key
        code: 3
        into: attribute
        written-if: kind == attr.String && from.Value.Len == 0
        operands: kind = attr.String; key terminated_text
      - record: key_value
        code: 4
        into: attribute
        written-if: kind == attr.String
        operands: kind = attr.String; key value terminated_text
      - record: no_type
        code: 5
        releases: 9-
        into: attribute
        written-if: kind.Form() == attr.TypeForm && from.Type == 0
        operands: kind keyword; require kind.Form() == attr.TypeForm else `{kind}` takes no type @13-
      - record: type
        code: 6
        releases: 9-
        doc: A type that is not defined counts as none.
        into: attribute
        written-if: kind.Form() == attr.TypeForm
        operands: |
          kind keyword; _defined = peek(d, 0) < uint64(len(d.Types)) <- true; type type_id when _defined; _ number when !_defined <- none
          require kind.Form() == attr.TypeForm else `{kind}` takes no type
          do d.Needs(kind.Argued(), "a type for `" + kind.String() + "`") when !d.M.Has(kind.Argued())
      - record: range
        code: 7
        releases: 19-
        into: attribute
        written-if: kind.Form() == attr.RangeForm
        operands: |
          kind keyword; require kind.Form() == attr.RangeForm else `{kind}` takes no range
          _width u32 <- e.M.Type(from.Type).Bits(); require _width-1 < typekind.Integer.Widest(d.M.Release) else a range cannot have {_width} bits
          type = intType(d, _width).ID; do d.Bounds(into, _width) <- e.Bounds(from)
      - record: ranges
        code: 8
        releases: 19-
        into: attribute
        operands: |
          kind keyword; require kind.Form() == attr.ByteRangesForm else `{kind}` takes no list of ranges
          _count number <- len(e.M.Ranges(from)) / 2; _width u32 <- 64
          require d.Ranges(into, _count, _width) else the ranges of `{kind}` do not rise <- e.Ranges(from)
