# What llvet convert does where `before: drop` on an entry is not enough. docs/spec.md explains the keys.

# Attributes that changed their spelling. The releases are those that get the former one.
spellings:
  - {now: {keyword: captures, number: 0}, was: {keyword: nocapture}, releases: -20}
  - {now: {keyword: null_pointer_is_valid}, was: {key: null-pointer-is-valid, value: "true"}, releases: 7-10}
  - {now: {keyword: presplitcoroutine}, was: {key: coroutine.presplit, value: "0"}, releases: -14, only: older}
  - {now: {keyword: presplitcoroutine}, was: {key: coroutine.presplit, value: "*"}, releases: -14, only: newer}
  - {now: {keyword: nooutline}, was: {key: nooutline}, releases: -22}
  - {now: {key: frame-pointer, value: non-leaf-no-reserve}, was: {key: frame-pointer, value: non-leaf}, releases: -21, only: older}
  - {now: {key: frame-pointer, value: reserved}, was: {key: frame-pointer, value: all}, releases: -18, only: older}
  - {now: {key: frame-pointer, value: all}, was: {key: no-frame-pointer-elim, value: "true"}, releases: -7, only: older}
  - {now: {key: frame-pointer, value: non-leaf}, was: {key: no-frame-pointer-elim-non-leaf}, releases: -7, only: older}
  - {now: {key: frame-pointer, value: all}, was: {key: no-frame-pointer-elim, value: "true"}, releases: -9, only: newer}
  - {now: {key: frame-pointer, value: non-leaf}, was: {key: no-frame-pointer-elim-non-leaf, value: "*"}, releases: -9, only: newer}
  - {now: {key: branch-target-enforcement, value: "true"}, was: {key: branch-target-enforcement}, releases: -11, only: newer}
  - {now: {key: branch-target-enforcement}, was: {key: branch-target-enforcement, value: "true"}, releases: -18}
  - {now: {key: branch-protection-pauth-lr}, was: {key: branch-protection-pauth-lr, value: "true"}, releases: -18}
  - {now: {key: guarded-control-stack}, was: {key: guarded-control-stack, value: "true"}, releases: -18}
  - {now: {key: uniform-work-group-size}, was: {key: uniform-work-group-size, value: "true"}, releases: -22}
  - {now: {key: denormal-fp-math-f32, value: "ieee,ieee"}, was: {key: nvptx-f32ftz, value: "false"}, on: ptx, releases: -10, only: older}
  - {now: {key: denormal-fp-math-f32, value: ieee}, was: {key: nvptx-f32ftz, value: "false"}, on: ptx, releases: -10, only: older}
  - {now: {key: denormal-fp-math-f32, value: "preserve-sign,preserve-sign"}, was: {key: nvptx-f32ftz, value: "true"}, on: ptx, releases: -10}
  - {now: {key: denormal-fp-math-f32, value: preserve-sign}, was: {key: nvptx-f32ftz, value: "true"}, on: ptx, releases: -10, only: older}
  - {now: {key: denormal-fp-math, value: "preserve-sign,preserve-sign"}, was: {key: nvptx-f32ftz, value: "true"}, on: ptx, releases: -10, only: older}
  - {now: {key: denormal-fp-math, value: preserve-sign}, was: {key: nvptx-f32ftz, value: "true"}, on: ptx, releases: -10, only: older}

# The keywords that said what `memory` does. Each allows the accesses of a mask, which has the bits of the enum
# Location. A function gets the first of each list that allows all that it does.
memory:
  - {readnone: 0, readonly: 0x555, writeonly: 0xaaa}
  - {argmemonly: 0x3, inaccessiblememonly: 0xf0c, inaccessiblemem_or_argmemonly: 0xf0f}

# Where a release that lacks a kind of memory counts it.
locations: {errnomem: 0xc0, target_mem0: 0xc, target_mem1: 0xc}

# The string attributes that said what `denormal_fpenv` does, for all types and for float, and their words for the enum Denormal.
denormal-keys: [denormal-fp-math, denormal-fp-math-f32]
denormal-modes: [ieee, preserve-sign, positive-zero, dynamic]

# The attributes whose type is what a typed pointer points to.
pointees: [byval, sret, inalloca, byref, preallocated, elementtype]

# The arrays whose entries have, as this field, a typed pointer to a function without parameters or a result.
function-tables: {llvm.global_ctors: 1, llvm.global_dtors: 1}

# The attachments that only promise or hint. A release that does not know one loses it; any other is refused.
hints:
  [callees, irr_loop, llvm.access.group, callback, misexpect, vcall_visibility, noundef, annotation, memprof, callsite,
   DIAssignID, mmra, noalias.addrspace, callee_type, nofree, captures, alloc_token, nofpclass, call_target, inline_history,
   guid, mem.cache_hint, block.uniformity.profile]

# The attachments that releases looked up by name before they knew them.
named-attachments: [nosanitize]

# Hints whose form has changed. If one of these rules finds fault with the result, the module loses the hint.
reshaped:
  {tbaa-tag: tbaa, tbaa-path: tbaa, profile-kind: prof, branch-weights: prof, unknown-profile: prof, value-profile: prof,
   memory-profile: [memprof, callsite], range-bounds: range, range-order: range, alias-scopes: [alias.scope, noalias],
   access-groups: llvm.access.group}

# The releases that know each tag of an operand bundle. A tag that is not here means nothing to any release.
bundles:
  {deopt: all, funclet: all, gc-transition: all, cfguardtarget: 10-, preallocated: 11-, gc-live: 11-,
   clang.arc.attachedcall: 13-, ptrauth: 14-, kcfi: 16-, convergencectrl: 17-, deactivation-symbol: 22-}

# The tags of assumptions that go to an older release. The others are dropped.
assumptions: {nonnull: 11-, align: 12-}
