# The blocks of attributes. The number of each keyword is its code in ../attributes.yaml.
helpers:
  # The highest byte of the number of `memory` is the version of its encoding. The first
  # had no errnomem, and held the access to all other memory in its place.
  withoutVersion(number uint64) uint64: Pick(number>>56 == 0, number&0x3f | number&0x30<<2, number<<8>>8)

blocks:
  - block: attribute_lists
    id: 9
    records:
      - record: entry_old
        code: 1
        doc: The operands repeat, for each position.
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
        operands: |
          kind = d.Keyword()
          require kind.Form() == attr.NoForm || kind.Form() == attr.TypeForm || d.M.Has(kind.Bare()) else `{kind}` lacks its number @13-
      - record: number
        code: 1
        into: attribute
        operands: |
          kind = d.Keyword(); _number number; int = Pick(kind == attr.Memory, withoutVersion(_number), _number)
          do d.Needs(kind.Argued(), "a number for `" + kind.String() + "`") when !d.M.Has(kind.Argued())
          require kind.Form() != attr.TypeForm else `{kind}` takes no number @13-
      - {record: key, code: 3, into: attribute, operands: kind = attr.String; key terminated_text}
      - {record: key_value, code: 4, into: attribute, operands: kind = attr.String; key value terminated_text}
      - record: no_type
        code: 5
        releases: 9-
        into: attribute
        operands: kind = d.Keyword(); require kind.Form() == attr.TypeForm else `{kind}` takes no type @13-
      - record: type
        code: 6
        releases: 9-
        doc: A type that is not defined counts as none.
        into: attribute
        operands: |
          kind = d.Keyword(); _defined = peek(d, 0) < uint64(len(d.Types)); type = d.Type().ID when _defined; _ number when !_defined
          require kind.Form() == attr.TypeForm else `{kind}` takes no type
          do d.Needs(kind.Argued(), "a type for `" + kind.String() + "`") when !d.M.Has(kind.Argued())
      - record: range
        code: 7
        releases: 19-
        into: attribute
        operands: |
          kind = d.Keyword(); require kind.Form() == attr.RangeForm else `{kind}` takes no range
          _width u32; require _width-1 < typekind.Integer.Widest(d.M.Release) else a range cannot have {_width} bits
          type = intType(d, _width).ID; do d.Bounds(into, _width)
      - record: ranges
        code: 8
        releases: 19-
        into: attribute
        operands: |
          kind = d.Keyword(); require kind.Form() == attr.ByteRangesForm else `{kind}` takes no list of ranges
          _count number; _width u32
          require d.Ranges(into, _count, _width) else the ranges of `{kind}` do not rise
