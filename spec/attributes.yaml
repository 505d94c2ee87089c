# The attributes of functions, parameters and results. docs/spec.md explains the keys.

forms:
  type: {sample: (i32)}
  alignment: {sample: " 8", irregular: true}
  stack-alignment: {sample: (8), irregular: true}
  bytes: {sample: (4)}
  alloc-size: {sample: (0)}
  alloc-kind: {sample: ("free")}
  vscale-range: {sample: "(1, 4)"}
  unwind-table: {sample: (sync)}
  memory: {sample: (read)}
  captures: {sample: (none)}
  float-classes: {sample: (nan)}
  denormal-modes: {sample: (preservesign)}
  range: {sample: "(i32 1, 5)"}
  byte-ranges: {sample: "((0, 4))"}

keywords:
  - {keyword: align, code: 1, on: [function, param, return], argument: alignment}
  - {keyword: alwaysinline, code: 2, on: function}
  - {keyword: byval, code: 3, on: param, argument: {form: type, releases: 9-, optional: -11}}
  - {keyword: inlinehint, code: 4, on: function}
  - {keyword: inreg, code: 5, on: [param, return]}
  - {keyword: minsize, code: 6, on: function}
  - {keyword: naked, code: 7, on: function}
  - {keyword: nest, code: 8, on: param}
  - {keyword: noalias, code: 9, on: [param, return]}
  - {keyword: nobuiltin, code: 10, on: function}
  - {keyword: nocapture, code: 11, on: param}
  - {keyword: noduplicate, code: 12, on: function}
  - {keyword: noimplicitfloat, code: 13, on: function}
  - {keyword: noinline, code: 14, on: function}
  - {keyword: nonlazybind, code: 15, on: function}
  - {keyword: noredzone, code: 16, on: function}
  - {keyword: noreturn, code: 17, on: function}
  - {keyword: nounwind, code: 18, on: function}
  - {keyword: optsize, code: 19, on: function}
  - {keyword: readnone, code: 20, on: [function, param]}
  - {keyword: readonly, code: 21, on: [function, param]}
  - {keyword: returned, code: 22, on: param}
  - {keyword: returns_twice, code: 23, on: function}
  - {keyword: signext, code: 24, on: [param, return]}
  - {keyword: alignstack, code: 25, on: [function, param 13-, return 21-], argument: stack-alignment}
  - {keyword: ssp, code: 26, on: function}
  - {keyword: sspreq, code: 27, on: function}
  - {keyword: sspstrong, code: 28, on: function}
  - {keyword: sret, code: 29, on: param, argument: {form: type, releases: 12-, optional: -11}}
  - {keyword: sanitize_address, code: 30, on: function}
  - {keyword: sanitize_thread, code: 31, on: function}
  - {keyword: sanitize_memory, code: 32, on: function}
  - {keyword: uwtable, code: 33, on: function, argument: {form: unwind-table, releases: 15-, optional: all}}
  - {keyword: zeroext, code: 34, on: [param, return]}
  - {keyword: builtin, code: 35, on: function}
  - {keyword: cold, code: 36, on: function}
  - {keyword: optnone, code: 37, on: function}
  - {keyword: inalloca, code: 38, on: param, argument: {form: type, releases: 13-, optional: -12}}
  - {keyword: nonnull, code: 39, on: [param, return]}
  - {keyword: jumptable, code: 40, on: function}
  - {keyword: dereferenceable, code: 41, on: [param, return], argument: bytes}
  - {keyword: dereferenceable_or_null, code: 42, on: [param, return], argument: bytes}
  - {keyword: convergent, code: 43, on: function}
  - {keyword: safestack, code: 44, on: function}
  - {keyword: argmemonly, code: 45, on: function}
  - {keyword: swiftself, code: 46, on: param}
  - {keyword: swifterror, code: 47, on: param}
  - {keyword: norecurse, code: 48, on: function}
  - {keyword: inaccessiblememonly, code: 49, on: function}
  - {keyword: inaccessiblemem_or_argmemonly, code: 50, on: function}
  - {keyword: allocsize, code: 51, on: function, argument: alloc-size}
  - {keyword: writeonly, code: 52, on: [function, param]}
  - {keyword: speculatable, code: 53, on: function}
  - {keyword: strictfp, code: 54, releases: 6-, on: function}
  - {keyword: sanitize_hwaddress, code: 55, releases: 6-, on: function}
  - {keyword: nocf_check, code: 56, releases: 7-, on: function}
  - {keyword: optforfuzzing, code: 57, releases: 7-, on: function}
  - {keyword: shadowcallstack, code: 58, releases: 7-, on: function}
  - {keyword: speculative_load_hardening, code: 59, releases: 8-, on: function}
  - {keyword: immarg, code: 60, releases: 9-, on: param}
  - {keyword: willreturn, code: 61, releases: 9-, on: function}
  - {keyword: nofree, code: 62, releases: 9-, on: [function, param 10-]}
  - {keyword: nosync, code: 63, releases: 9-, on: function}
  - {keyword: sanitize_memtag, code: 64, releases: 9-, on: function}
  - {keyword: preallocated, code: 65, releases: 11-, on: [function, param], argument: type}
  - {keyword: nomerge, code: 66, releases: 11-, on: function}
  - {keyword: null_pointer_is_valid, code: 67, releases: 11-, on: function}
  - {keyword: noundef, code: 68, releases: 11-, on: [param, return]}
  - {keyword: byref, code: 69, releases: 12-, on: param, argument: type}
  - {keyword: mustprogress, code: 70, releases: 12-, on: function}
  - {keyword: nocallback, code: 71, releases: 12-, on: function}
  - {keyword: hot, code: 72, releases: 12-, on: function}
  - {keyword: noprofile, code: 73, releases: 12-, on: function}
  - {keyword: vscale_range, code: 74, releases: 13-, on: function, argument: vscale-range}
  - {keyword: swiftasync, code: 75, releases: 13-, on: param}
  - {keyword: nosanitize_coverage, code: 76, releases: 13-, on: function}
  - {keyword: elementtype, code: 77, releases: 13-, on: param, argument: type}
  - {keyword: disable_sanitizer_instrumentation, code: 78, releases: 14-, on: function}
  - {keyword: nosanitize_bounds, code: 79, releases: 15-, on: function}
  - {keyword: allocalign, code: 80, releases: 15-, on: param}
  - {keyword: allocptr, code: 81, releases: 15-, on: param}
  - {keyword: allockind, code: 82, releases: 15-, on: function, argument: alloc-kind}
  - {keyword: presplitcoroutine, code: 83, releases: 15-, on: function}
  - {keyword: fn_ret_thunk_extern, code: 84, releases: 15-, on: function}
  - {keyword: skipprofile, code: 85, releases: 16-, on: function}
  - {keyword: memory, code: 86, releases: 16-, on: function, argument: memory}
  - {keyword: nofpclass, code: 87, releases: 17-, on: [param, return], argument: float-classes}
  - {keyword: optdebug, code: 88, releases: 18-, on: function}
  - {keyword: writable, code: 89, releases: 18-, on: param}
  - {keyword: coro_only_destroy_when_complete, code: 90, releases: 18-, on: function}
  - {keyword: dead_on_unwind, code: 91, releases: 18-, on: param}
  - {keyword: range, code: 92, releases: 19-, on: [param, return], argument: range}
  - {keyword: sanitize_numerical_stability, code: 93, releases: 19-, on: function}
  - {keyword: initializes, code: 94, releases: 19-, on: param, argument: byte-ranges}
  - {keyword: hybrid_patchable, code: 95, releases: 19-, on: function}
  - {keyword: sanitize_realtime, code: 96, releases: 20-, on: function}
  - {keyword: sanitize_realtime_blocking, code: 97, releases: 20-, on: function}
  - {keyword: coro_elide_safe, code: 98, releases: 20-, on: function}
  - {keyword: noext, code: 99, releases: 20-, on: [param, return]}
  - {keyword: nodivergencesource, code: 100, releases: 20-, on: function}
  - {keyword: sanitize_type, code: 101, releases: 20-, on: function}
  - {keyword: captures, code: 102, releases: 20-, on: param, argument: captures}
  - {keyword: dead_on_return, code: 103, releases: 21-, on: param, argument: {form: bytes, releases: 23-, optional: all}}
  - {keyword: sanitize_alloc_token, code: 104, releases: 22-, on: function}
  - {keyword: nocreateundeforpoison, code: 105, releases: 22-, on: function}
  - {keyword: denormal_fpenv, code: 106, releases: 23-, on: function, argument: denormal-modes}
  - {keyword: nooutline, code: 107, releases: 23-, on: function}
  - {keyword: flatten, code: 108, releases: 23-, on: function}
  - {keyword: noipa, code: 109, releases: 23-, on: function}
