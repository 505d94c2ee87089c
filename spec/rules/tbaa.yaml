# Type-based alias analysis. LLVM reads a !tbaa whose first operand is no node as
# a scalar type, and makes a tag of it. The tags of bitcode never come here.
helpers:
  isPathTag(tag ir.Metadata) bool: tag.Len() >= 3 && tag.At(0).Is(AnyNode)
  isSizedTag(tag ir.Metadata) bool: tag.At(1).At(0).Is(AnyNode) && tag.At(1).Len() >= 3 && tag.Module().Has(release.SizedTbaa)
  isTruth(md ir.Metadata) bool: md.IsInt() && md.Uint() <= 1
  hasTagOperands(tag ir.Metadata, fixed int) bool: >
    tag.At(1).Is(AnyNode) && tag.At(2).IsInt() && tag.At(fixed-1).IsInt() && (tag.Len() == fixed || tag.Len() == fixed+1 && isTruth(tag.At(fixed)))
  isWholeTag(tag ir.Metadata) bool: isPathTag(tag) && hasTagOperands(tag, Pick(isSizedTag(tag), 4, 3))
  isScalarTag(tag ir.Metadata) bool: >
    tag.At(0).Is(MDString) && tag.At(1).Is(AnyNode) && (tag.Len() == 2 || tag.Len() == 3 && isTruth(tag.At(2)))
  tagForm(tag ir.Metadata) string: >
    Pick(isSizedTag(tag), "a base type, an access type, an offset, a size", "a base type, an access type, an offset") + " and, for constant memory, i64 1"

rules:
  - id: tbaa-tag
    summary: A TBAA tag names a base type, a scalar access type and an offset.
    at: node
    variants:
      - on: attachment tbaa
        with: once node
        require: isWholeTag(node) || isScalarTag(node)
        message: a TBAA tag holds {tagForm(node)}
        example: |
          %r = load i32, ptr<i32> %p, !tbaa !0
          !0 = !{!.scalar, !.scalar{{ => , i64 0}}}
      - on: attachment tbaa
        with: [once node, isPath = isPathTag(node), if !isPath || !isSizedTag(node), t = node.At(1)]
        require: "!t.Is(AnyNode) || analysis.IsScalarType(t) || !isPath && t.Arity() < 2"
        message: the {Pick(isPath, "access type", "parent")} of this TBAA tag is not a scalar type
        help: a scalar type is a name, a scalar type or a root as its parent, and optionally i64 0
        notes: {at: t, text: the type is defined here}
        example: |
          %r = load i32, ptr<i32> %p, !tbaa !0
          !0 = !{!1, {{!1 => !.scalar}}, i64 0}
          !1 = !{!"pair", !.scalar, i64 0, !.scalar, i64 4}
      - on: named llvm.errno.tbaa
        releases: 22-
        require: isWholeTag(node) && (isSizedTag(node) || analysis.IsScalarType(node.At(1)))
        message: "!llvm.errno.tbaa lists TBAA tags, each of which holds {tagForm(node)}"
        example: |
          !llvm.errno.tbaa = !{ {{!.scalar => !0}} }
          !0 = !{!.scalar, !.scalar, i64 0}
      - on: module
        releases: 22-
        with: ["list in m.Named", if list.Name == "llvm.errno.tbaa" && len(list.Nodes) == 0]
        require: len(slices.Collect(m.NamedNodes(list.Name))) > 0
        at: list.At
        message: "!llvm.errno.tbaa needs at least one tag"
        example: |
          !llvm.errno.tbaa = !{ {{ => !0}} }
          !0 = !{!.scalar, !.scalar, i64 0}

  - id: tbaa-path
    summary: The offset of a TBAA tag leads from its base type, through well-formed types, to the start of its access type.
    hook: analysis.PathFaults(node)
    at: Pick(found.Type.Exists(), found.Type, node)
    message: "{found.Problem}"
    notes: {if: found.Type.Exists(), at: node, text: this tag leads to it}
    variants:
      - on: attachment tbaa
        with: [once node, "if isWholeTag(node) && (isSizedTag(node) || analysis.IsScalarType(node.At(1))) || isScalarTag(node) && analysis.IsScalarType(node.At(1))"]
        example:
          - |
            %r = load i32, ptr<i32> %p, !tbaa !0
            !0 = !{!1, !.scalar, i64 {{2 => 4}}}
            !1 = !{!"pair", !.scalar, i64 0, !.scalar, i64 4}
          - |
            %r = load i32, ptr<i32> %p, !tbaa !0
            !0 = !{!1, !.scalar, i64 0}
            !1 = !{!"pair", {{!.scalar, i64 4, !.scalar, i64 0 => !.scalar, i64 0, !.scalar, i64 4}}}
          - |
            %r = load i32, ptr<i32> %p, !tbaa !0
            !0 = !{!.scalar, !1, i64 0}
            !1 = !{!"{{long => int}}", !.root, i64 0}
          - |
            %r = load i32, ptr<i32> %p, !tbaa !0
            !0 = !{!1, !.scalar, i64 4}
            !1 = !{!"list", !.scalar, i64 0, {{!1 => !.scalar}}, i64 4}
          - releases: 6-
            text: |
              %r = load i32, ptr<i32> %p, !tbaa !0
              !0 = !{!1, !2, i64 {{2 => 4}}, i64 4}
              !1 = !{!.root, i64 8, !"pair", !2, i64 0, i64 4, !2, i64 4, i64 4}
              !2 = !{!.root, i64 4, !"int"}
      - on: named llvm.errno.tbaa
        releases: 22-
        with: if isWholeTag(node)
        example: |
          !llvm.errno.tbaa = !{!0}
          !0 = !{!.scalar, !.scalar, i64 {{4 => 0}}}
