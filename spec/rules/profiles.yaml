# Profiles of branches, calls, functions and allocations.
helpers:
  branchCount(inst ir.Value) int:
    lookup: inst.Op()
    cases:
      op.Call: 1
      op.Select, op.Invoke: 2
      op.Br: Pick(view.AsBr(inst).Condition().Exists(), 2, 1)
      op.Switch: 1 + view.AsSwitch(inst).Targets().Len()
      op.IndirectBr: view.AsIndirectBr(inst).Targets().Len()
      op.CallBr: 1 + view.AsCall(inst).Indirect().Len()
    result: 0
  firstWeight(node ir.Metadata) int: Pick(node.At(1).Is(MDString) && node.Len() > 2 && node.Module().Has(release.WeightOrigins), 2, 1)
  losesWeights(inst ir.Value, node ir.Metadata) bool: >
    inst.Module().Bitcode && inst.Module().Has(release.MiscountedWeightsDropped) && opIn(inst, op.Br, op.Switch, op.IndirectBr, op.Call, op.Select) &&
    node.At(0).Text() == "branch_weights" && node.Len()-firstWeight(node) != branchCount(inst)
  # LosesAttachment says whether the bitcode reader drops an attachment from an instruction.
  LosesAttachment(inst ir.Value, name string, node ir.Metadata) bool: name == "prof" && losesWeights(inst, node)
  isUnknownProfile(node ir.Metadata) bool: node.At(0).Text() == "unknown" && node.Module().Has(release.UnknownProfiles)
  isCallStack(node ir.Metadata) bool: >
    node.Arity() > 0 && !slices.ContainsFunc(node.Refs(), func(ref uint32) bool { return !node.Module().Metadata(ir.MetadataID(ref)).IsInt() })

rules:
  - id: profile-kind
    summary: "!prof starts with the name of a kind of profile that suits what it is attached to."
    variants:
      - on: attachment prof
        releases: 10-20
        require: node.Is(MDTuple|DIFile) && node.Len() >= 2 && node.At(0).Is(MDString) || losesWeights(inst, node)
        message: the node of !prof holds the name of a kind of profile, and then its data
        example: 'call void @nothing(), !prof !{ {{ => !"branch_weights", }}i32 1}'
      - on: attachment prof
        releases: 21-
        require: node.Arity() >= 2 && (node.At(0).Text() == "branch_weights" || node.At(0).Text() == "VP") || isUnknownProfile(node) || losesWeights(inst, node)
        message: on an instruction, the node of !prof holds !"branch_weights", !"VP" or !"unknown", and then its data
        example: 'call void @nothing(), !prof !{!"{{weights => branch_weights}}", i32 1}'
      - on: global-attachment prof
        releases: -6
        with: if global.Kind() == ir.FunctionValue
        require: node.At(0).Text() == "function_entry_count" && node.At(1).Is(MDValue)
        message: on a function, the node of !prof holds !"function_entry_count" and a number
        example: |
          define void @f() !prof !{!"{{branch_weights => function_entry_count}}", i64 1} {
            ret void
          }
      - on: global-attachment prof
        releases: 7-
        with: [if global.Kind() == ir.FunctionValue && !(isUnknownProfile(node) && m.Has(release.UnknownProfileSources)), kind = node.At(0).Text()]
        require: (kind == "function_entry_count" || kind == "synthetic_function_entry_count") && node.At(1).Is(MDValue)
        message: on a function, the node of !prof holds !"function_entry_count" or !"synthetic_function_entry_count", and a number
        example: |
          define void @f() !prof !{!"{{branch_weights => function_entry_count}}", i64 1} {
            ret void
          }
      - on: global-attachment prof
        require: global.Kind() != ir.FunctionValue || !global.IsDeclaration()
        message: "{global} is only declared, so it cannot have !prof"
        example: 'declare {{!prof !{!"function_entry_count", i64 1} =>}} void @f()'
      - on: global-attachment prof
        releases: 22-
        require: global.Kind() != ir.IFuncValue
        message: an ifunc cannot have !prof
        example: |
          @chosen = ifunc void (), ptr @choose{{, !prof !{} =>}}
          define ptr @choose() {
            ret ptr null
          }

  - id: branch-weights
    summary: Branch weights are one integer for each way that their instruction can go.
    releases: 10-
    on: attachment prof
    with: ['if node.At(0).Text() == "branch_weights" && !losesWeights(inst, node)', given = node.Len() - firstWeight(node), wanted = branchCount(inst)]
    variants:
      - releases: 10
        require: wanted > 0 && given == wanted
        message: this {inst.Op()} takes {Pick(wanted == 0, "no branch weights", diag.Count(wanted, "branch weight"))}, not {given}
        example: '%r = select i1 %c, i32 1, i32 2, !prof !{!"branch_weights", i32 9{{ => , i32 1}} }'
      - releases: 11-22
        require: wanted > 0 && given == wanted || inst.Op() == op.Invoke && given == 1
        message: this {inst.Op()} takes {Pick(wanted == 0, "no branch weights", diag.Count(wanted, "branch weight"))}, not {given}
        example: '%r = select i1 %c, i32 1, i32 2, !prof !{!"branch_weights", i32 9{{ => , i32 1}} }'
      - releases: 23-
        with: ['if node.At(0).Text() == "branch_weights" && !losesWeights(inst, node)', given = node.Len() - firstWeight(node), "wanted = Pick(inst.Op() == op.Br && branchCount(inst) == 1, 0, branchCount(inst))"]
        require: wanted > 0 && given == wanted || inst.Op() == op.Invoke && given == 1
        message: this {inst.Op()} takes {Pick(wanted == 0, "no branch weights", diag.Count(wanted, "branch weight"))}, not {given}
        example: |
          br {{ => i1 %c, label %next, }}label %next, !prof !{!"branch_weights", i32 9{{ => , i32 1}} }
          next:
      - with: ['if node.At(0).Text() == "branch_weights" && !losesWeights(inst, node)', once node, "index, weight in node.All()"]
        require: weight.IsInt() || index < firstWeight(node)
        message: a branch weight must be an integer, not {weight}
        example: '%r = select i1 %c, i32 1, i32 2, !prof !{!"branch_weights", i32 9, {{float 1.0 => i32 1}} }'

  - id: unknown-profile
    summary: A profile is marked unknown only where it could be known, and names the pass that lost it.
    releases: 21-
    on: attachment prof
    with: if isUnknownProfile(node)
    variants:
      - releases: 21
        require: branchCount(inst) > 0 && node.Len() == 1
        message: an unknown profile has no more operands, and stands only where branch weights could
        example: '%r = {{add i32 %i, 1 => call i32 @make()}}, !prof !{!"unknown"}'
      - releases: 22
        require: branchCount(inst) > 0
        message: an unknown profile stands only where branch weights could, not on this {inst.Op()}
        example: '%r = {{add i32 %i, 1 => call i32 @make()}}, !prof !{!"unknown", !"pass"}'
      - releases: 23-
        require: branchCount(inst) > Pick(inst.Op() == op.Br, 1, 0)
        message: an unknown profile stands only where branch weights could, not on this {inst.Op()}
        example: '%r = {{add i32 %i, 1 => call i32 @make()}}, !prof !{!"unknown", !"pass"}'
      - releases: 22-
        require: node.Len() == 2 && node.At(1).Text() != ""
        message: an unknown profile has one more operand, the name of a pass
        example: 'call void @nothing(), !prof !{!"unknown"{{ => , !"pass"}} }'
      - releases: 22-
        on: global-attachment prof
        require: node.Len() == 2 && node.At(1).Text() != "" || global.Kind() != ir.FunctionValue
        message: an unknown profile has one more operand, the name of a pass
        example: |
          define void @f() !prof !{!"unknown", !"{{ => pass}}"} {
            ret void
          }

  - id: value-profile
    summary: A value profile holds a kind, a total, and pairs of a value and a count.
    releases: 21-
    on: attachment prof
    with: [if node.At(0).Text() == "VP", kind = node.At(1)]
    variants:
      - require: node.Len() >= 5 && node.Len()%2 == 1 && kind.IsInt() && kind.Uint() <= 2
        message: a value profile holds a kind from 0 to 2, a total, and pairs of a value and a count
        example: 'call void @nothing(), !prof !{!"VP", i32 0, i64 10, i64 7{{ => , i64 10}} }'
      - require: inst.Op().IsCall() || kind.Uint() >= 2
        message: a value profile of kind {kind.Uint()} is for a call, not for this {inst.Op()}
        example: '%r = load ptr, ptr %p, !prof !{!"VP", i32 {{0 => 2}}, i64 10, i64 7, i64 10}'
      - releases: 23-
        with: [if node.At(0).Text() == "VP", once node, "index, value in node.All()"]
        require: index < 3 || index%2 == 0 || value.IsInt()
        message: a profiled value must be an integer, not {value}
        example: 'call void @nothing(), !prof !{!"VP", i32 0, i64 10, {{ptr @nothing => i64 7}}, i64 10}'
      - releases: 23-
        with: [if node.At(0).Text() == "VP", once node]
        hook: analysis.Repeats(node, 3)
        message: the profile has the value {found} twice
        example: 'call void @nothing(), !prof !{!"VP", i32 0, i64 10, i64 7, i64 6, i64 {{7 => 8}}, i64 4}'

  - id: memory-profile
    summary: A memory profile lists call stacks, each with the kind of its allocations.
    releases: 15-
    on: attachment memprof
    example: |
      call void @nothing(), !memprof !{!0}, !callsite !{i64 1}
      !0 = !{!{i64 1, i64 2}{{ => , !"cold"}} }
    variants:
      - on: attachment callsite
        with: once node
        require: isCallStack(node)
        message: the node of !callsite is a call stack, a tuple of one or more integers
        example: "call void @nothing(), !callsite !{ {{ => i64 1}} }"
      - with: [once node, "index in max(node.Arity(), 1)", block = node.At(index)]
        require: isCallStack(block.At(0)) && (block.At(1).Is(MDString) || block.Len() == 2 && block.At(1).IsInt() && m.Has(release.CountedAllocations))
        message: the node of !memprof holds one or more tuples, each of a call stack of integers and a string
      - releases: -19
        with: [once node, "block in node.All()", "index, item in block.All()"]
        require: index == 0 || item.Is(MDString) || index == block.Len()-1 && item.IsInt() && m.Has(release.CountedAllocations)
        message: after its call stack, an entry of !memprof holds only strings{Pick(m.Has(release.CountedAllocations), ", and last a size", "")}
        example: |
          call void @nothing(), !memprof !{!0}, !callsite !{i64 1}
          !0 = !{!{i64 1, i64 2}, !"cold"{{, !{} =>}} }
      - releases: 20-21
        with: [once node, "block in node.All()", "index, item in block.All()"]
        require: index < 2 || item.Len() == 2 && isCallStack(item) || item.Is(MDString) && block.At(index-1).Is(MDString)
        message: after its call stack and its strings, an entry of !memprof holds only pairs of integers
        example: |
          call void @nothing(), !memprof !{!0}, !callsite !{i64 1}
          !0 = !{!{i64 1, i64 2}, !"cold", !"tag", !{i64 99{{ => , i64 8}} } }
      - releases: 22-
        with: [once node, "block in node.All()", "index, item in block.All()"]
        require: index < 2 || item.Len() == 2 && isCallStack(item)
        message: after its call stack and its kind, an entry of !memprof holds only pairs of integers
        example: |
          call void @nothing(), !memprof !{!0}, !callsite !{i64 1}
          !0 = !{!{i64 1, i64 2}, !"cold", !{i64 99{{ => , i64 8}} } }
      - releases: 23-
        require: inst.Attached("callsite").Exists()
        message: a call with !memprof needs !callsite too
        example: |
          call void @nothing(), !memprof !{!0}{{ => , !callsite !{i64 1} }}
          !0 = !{!{i64 1, i64 2}, !"cold"}
