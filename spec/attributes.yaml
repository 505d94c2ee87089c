# The attributes of functions, parameters and results. docs/spec.md explains the keys.

forms:
  type: {sample: (i32), plain: true, takes: t module.Type}
  alignment: {sample: " 8", irregular: true, plain: true, takes: bytes uint64}
  stack-alignment: {sample: (8), irregular: true, takes: bytes uint64}
  bytes: {sample: (4), plain: true, takes: bytes uint64}
  alloc-size: {sample: (0), takes: "size int, count int"}
  alloc-kind: {sample: ("free"), takes: kind enum.AllocKind}
  vscale-range: {sample: "(1, 4)", takes: "least uint32, most uint32"}
  unwind-table: {sample: (sync), takes: table enum.UnwindTable}
  memory: {sample: (read), takes: "usual enum.Access, exceptions ...making.Access"}
  captures: {sample: (none), takes: "captured enum.Capture, returned enum.Capture"}
  float-classes: {sample: (nan), takes: classes enum.FloatClass}
  denormal-modes: {sample: (preservesign), takes: "usual making.Denormals, float making.Denormals"}
  range: {sample: "(i32 1, 5)", takes: "lower making.Operand, upper making.Operand"}
  byte-ranges: {sample: "((0, 4))", takes: bounds ...int64}

# The classes of type that an attribute may ask of its parameter or result.
classes:
  pointer: {what: a pointer, kinds: pointer}
  pointers: {what: a pointer or a vector of pointers, kinds: pointer, vectors: true}
  integer: {what: an integer, kinds: integer}
  integers: {what: an integer or a vector of integers, kinds: integer, vectors: true}
  extensible: {what: an integer, kinds: [integer, byte]}
  floats:
    doc: The rule nofpclass-type looks inside arrays and structs.
    what: floating-point numbers
    kinds: [floating-point, array, struct 20-]
    vectors: true
  value: {what: a value, except: void}

keywords:
  - {keyword: align, code: 1, on: [function, param, return], argument: alignment, types: [pointer 12-13, pointers 14-]}
  - {keyword: alwaysinline, code: 2, on: function}
  - {keyword: byval, code: 3, on: param, argument: {form: type, releases: 9-, optional: -11}, types: pointer}
  - {keyword: inlinehint, code: 4, on: function}
  - {keyword: inreg, code: 5, on: [param, return]}
  - {keyword: minsize, code: 6, on: function}
  - {keyword: naked, code: 7, on: function}
  - {keyword: nest, code: 8, on: param, types: pointer, once: arguments}
  - {keyword: noalias, code: 9, on: [param, return], types: pointer}
  - {keyword: nobuiltin, code: 10, on: function}
  - {keyword: nocapture, code: 11, on: param, read-on: return 21-, types: pointer}
  - {keyword: noduplicate, code: 12, on: function}
  - {keyword: noimplicitfloat, code: 13, on: function}
  - {keyword: noinline, code: 14, on: function}
  - {keyword: nonlazybind, code: 15, on: function}
  - {keyword: noredzone, code: 16, on: function}
  - {keyword: noreturn, code: 17, on: function}
  - {keyword: nounwind, code: 18, on: function}
  - {keyword: optsize, code: 19, on: function}
  - {keyword: readnone, code: 20, on: [function, param], types: pointer}
  - {keyword: readonly, code: 21, on: [function, param], types: pointer}
  - {keyword: returned, code: 22, on: param, once: arguments}
  - {keyword: returns_twice, code: 23, on: function}
  - {keyword: signext, code: 24, on: [param, return], types: extensible}
  - {keyword: alignstack, code: 25, on: [function, param 13-, return 21-], argument: stack-alignment}
  - {keyword: ssp, code: 26, on: function}
  - {keyword: sspreq, code: 27, on: function}
  - {keyword: sspstrong, code: 28, on: function}
  - {keyword: sret, code: 29, on: param, argument: {form: type, releases: 12-, optional: -11}, types: pointer, once: params}
  - {keyword: sanitize_address, code: 30, on: function}
  - {keyword: sanitize_thread, code: 31, on: function}
  - {keyword: sanitize_memory, code: 32, on: function}
  - {keyword: uwtable, code: 33, on: function, argument: {form: unwind-table, releases: 15-, optional: all}}
  - {keyword: zeroext, code: 34, on: [param, return], types: extensible}
  - {keyword: builtin, code: 35, on: function}
  - {keyword: cold, code: 36, on: function}
  - {keyword: optnone, code: 37, on: function, needs: noinline}
  - {keyword: inalloca, code: 38, on: param, argument: {form: type, releases: 13-, optional: -12}, types: pointer}
  - {keyword: nonnull, code: 39, on: [param, return], types: pointer}
  - {keyword: jumptable, code: 40, on: function}
  - {keyword: dereferenceable, code: 41, on: [param, return], argument: bytes, types: pointer}
  - {keyword: dereferenceable_or_null, code: 42, on: [param, return], argument: bytes, types: pointer}
  - {keyword: convergent, code: 43, on: function}
  - {keyword: safestack, code: 44, on: function}
  - {keyword: argmemonly, code: 45, on: function}
  - {keyword: swiftself, code: 46, on: param, once: params}
  - {keyword: swifterror, code: 47, on: param, types: pointer, once: params}
  - {keyword: norecurse, code: 48, on: function}
  - {keyword: inaccessiblememonly, code: 49, on: function}
  - {keyword: inaccessiblemem_or_argmemonly, code: 50, on: function}
  - {keyword: allocsize, code: 51, on: function, argument: alloc-size}
  - {keyword: writeonly, code: 52, on: [function, param]}
  - {keyword: speculatable, code: 53, on: function}
  - {keyword: strictfp, code: 54, releases: 6-, on: function}
  - {keyword: sanitize_hwaddress, code: 55, releases: 6-, on: function}
  - {keyword: nocf_check, code: 56, releases: 7-, on: function}
  - {keyword: optforfuzzing, code: 57, releases: 7-, on: function, before: drop}
  - {keyword: shadowcallstack, code: 58, releases: 7-, on: function}
  - {keyword: speculative_load_hardening, code: 59, releases: 8-, on: function}
  - {keyword: immarg, code: 60, releases: 9-, on: param, before: drop}
  - {keyword: willreturn, code: 61, releases: 9-, on: function, before: drop}
  - {keyword: nofree, code: 62, releases: 9-, on: [function, param 10-], before: drop}
  - {keyword: nosync, code: 63, releases: 9-, on: function, before: drop}
  - {keyword: sanitize_memtag, code: 64, releases: 9-, on: function}
  - {keyword: preallocated, code: 65, releases: 11-, on: [function, param], argument: type, types: pointer}
  - {keyword: nomerge, code: 66, releases: 11-, on: function, before: drop}
  - {keyword: null_pointer_is_valid, code: 67, releases: 11-, on: function}
  - {keyword: noundef, code: 68, releases: 11-, on: [param, return], types: value 12-, before: drop}
  - {keyword: byref, code: 69, releases: 12-, on: param, argument: type, types: pointer}
  - {keyword: mustprogress, code: 70, releases: 12-, on: function, before: drop}
  - {keyword: nocallback, code: 71, releases: 12-, on: function, before: drop}
  - {keyword: hot, code: 72, releases: 12-, on: function, before: drop}
  - {keyword: noprofile, code: 73, unread: 12, releases: 12-, on: function, before: drop}
  - {keyword: vscale_range, code: 74, releases: 13-, on: function, argument: vscale-range, before: drop}
  - {keyword: swiftasync, code: 75, releases: 13-, on: param, once: params}
  - {keyword: nosanitize_coverage, code: 76, releases: 13-, on: function}
  - {keyword: elementtype, code: 77, releases: 13-, on: [param, return 23-], argument: type, types: pointer, before: drop}
  - {keyword: disable_sanitizer_instrumentation, code: 78, releases: 14-, on: function}
  - {keyword: nosanitize_bounds, code: 79, releases: 15-, on: function}
  - {keyword: allocalign, code: 80, releases: 15-, on: param, types: integer, before: drop}
  - {keyword: allocptr, code: 81, releases: 15-, on: param, types: pointer, before: drop}
  - {keyword: allockind, code: 82, releases: 15-, on: function, argument: alloc-kind, before: drop}
  - {keyword: presplitcoroutine, code: 83, releases: 15-, on: function}
  - {keyword: fn_ret_thunk_extern, code: 84, releases: 15-, on: function}
  - {keyword: skipprofile, code: 85, releases: 16-, on: function, before: drop}
  - {keyword: memory, code: 86, releases: 16-, on: function, argument: memory}
  - {keyword: nofpclass, code: 87, releases: 17-, on: [param, return], argument: float-classes, types: floats, before: drop}
  - {keyword: optdebug, code: 88, releases: 18-, on: function, before: drop}
  - {keyword: writable, code: 89, releases: 18-, on: param, types: pointer, before: drop}
  - {keyword: coro_only_destroy_when_complete, code: 90, releases: 18-, on: function, before: drop}
  - {keyword: dead_on_unwind, code: 91, releases: 18-, on: param, types: pointer, before: drop}
  - {keyword: range, code: 92, releases: 19-, on: [param, return], argument: range, types: integers, before: drop}
  - {keyword: sanitize_numerical_stability, code: 93, releases: 19-, on: function}
  - {keyword: initializes, code: 94, releases: 19-, on: param, argument: byte-ranges, types: pointer, before: drop}
  - {keyword: hybrid_patchable, code: 95, unread: 19-, releases: 19-, on: function}
  - {keyword: sanitize_realtime, code: 96, releases: 20-, on: function}
  - {keyword: sanitize_realtime_blocking, code: 97, releases: 20-, on: function}
  - {keyword: coro_elide_safe, code: 98, releases: 20-, on: function, before: drop}
  - {keyword: noext, code: 99, releases: 20-, on: [param, return], before: drop}
  - {keyword: nodivergencesource, code: 100, releases: 20-, on: function, before: drop}
  - {keyword: sanitize_type, code: 101, releases: 20-, on: function}
  - {keyword: captures, code: 102, releases: 20-, on: param, argument: captures, types: pointer, before: drop}
  - {keyword: dead_on_return, code: 103, releases: 21-, on: param, argument: {form: bytes, releases: 23-, optional: all}, types: pointer, before: drop}
  - {keyword: sanitize_alloc_token, code: 104, releases: 22-, on: function}
  - {keyword: nocreateundeforpoison, code: 105, releases: 22-, on: function, before: drop}
  - {keyword: denormal_fpenv, code: 106, releases: 23-, on: function, argument: denormal-modes}
  - {keyword: nooutline, code: 107, releases: 23-, on: function, before: drop}
  - {keyword: flatten, code: 108, releases: 23-, on: function, before: drop}
  - {keyword: noipa, code: 109, releases: 23-, on: function}

# String attributes. Any other key passes with any value, as do these in other positions and releases.
strings:
  - {key: frame-pointer, releases: 10-, on: function, values: [all, non-leaf, none, reserved 19-, non-leaf-no-reserve 22-]}
  - {key: patchable-function-entry, releases: 10-, on: function, number: true}
  - {key: patchable-function-prefix, releases: 10-, on: function, number: true}
  - {key: warn-stack-size, releases: 13-, on: function, number: true}
  - {key: patchable-function-entry-section, releases: 21-, on: function}
  - {key: alloc-variant-zeroed, releases: 21-, on: function}
  - {key: sign-return-address, releases: 18-, on: function, values: [all, non-leaf, none]}
  - {key: sign-return-address-key, releases: 18-, on: function, values: [a_key, b_key], needs: sign-return-address 19-}
  - {key: branch-target-enforcement, releases: 18-, on: function, values: ["true", "false"], empty: 19-}
  - {key: branch-protection-pauth-lr, releases: 19-, on: function, values: ["true", "false"], empty: all}
  - {key: guarded-control-stack, releases: 19-, on: function, values: ["true", "false"], empty: all}
  - {key: less-precise-fpmad, releases: 13-, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: no-inline-line-tables, releases: 13-, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: no-jump-tables, releases: 13-, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: no-signed-zeros-fp-math, releases: 13-, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: profile-sample-accurate, releases: 13-, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: use-sample-profile, releases: 13-, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: no-infs-fp-math, releases: 13-22, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: no-nans-fp-math, releases: 13-22, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: unsafe-fp-math, releases: 13-21, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: amdgpu-unsafe-fp-atomics, releases: 14, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: approx-func-fp-math, releases: 15-21, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: allow_direct_access_in_hot_patch_function, releases: 21-, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: loader-replaceable, releases: 21-, on: [function, param, return], values: ["true", "false"], empty: all}
  - {key: marked_for_windows_hot_patching, releases: 21-, on: [function, param, return], values: ["true", "false"], empty: all}

# Of each list, one position holds at most one.
exclusive:
  - {on: param, keywords: [byval, byref, inalloca, preallocated, nest, sret]}
  - {on: param, keywords: [byval, byref, inalloca, preallocated, nest, inreg]}
  - {on: param, keywords: [inalloca, readonly]}
  - {on: param, keywords: [sret, returned]}
  - {on: [param, return], keywords: [signext, zeroext]}
  - {on: param, keywords: [writable, readnone, readonly]}
  # From LLVM 16 on, a function's old keywords merge into one `memory`.
  - {on: [param, function -15], keywords: [readnone, readonly, writeonly]}
  - {on: function -15, keywords: [readnone, inaccessiblememonly]}
  - {on: function -15, keywords: [readnone, inaccessiblemem_or_argmemonly]}
  - {on: function, keywords: [noinline, alwaysinline]}
  - {on: function, keywords: [optnone, optdebug, optsize]}
  - {on: function, keywords: [optnone, optdebug, minsize]}
  - {on: function, keywords: [sanitize_realtime, sanitize_realtime_blocking]}
  - {on: function 16-, keys: [aarch64_pstate_sm_enabled, aarch64_pstate_sm_compatible]}
  - {on: function 16-18, keys: [aarch64_pstate_za_new, aarch64_pstate_za_shared]}
  - {on: function 16-18, keys: [aarch64_pstate_za_new, aarch64_pstate_za_preserved]}
  - {on: function 19-, keys: [aarch64_new_za, aarch64_in_za, aarch64_out_za, aarch64_inout_za, aarch64_preserves_za, aarch64_za_state_agnostic 20-]}
  - {on: function 18-, keys: [aarch64_new_zt0, aarch64_in_zt0, aarch64_out_zt0, aarch64_inout_zt0, aarch64_preserves_zt0, aarch64_za_state_agnostic 20-]}
