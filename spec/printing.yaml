# The orders in which LLVM prints attributes and attachments.

# Keywords without an argument come first, then the classes of argument below, and then the string
# attributes by their keys. Each class is in the order of this list. A keyword that it lacks comes last.
attributes: >
  align allocalign allockind allocsize allocptr alwaysinline argmemonly builtin byref byval captures cold convergent
  coro_only_destroy_when_complete coro_elide_safe dead_on_return dead_on_unwind denormal_fpenv dereferenceable
  dereferenceable_or_null disable_sanitizer_instrumentation elementtype flatten fn_ret_thunk_extern hot hybrid_patchable immarg
  inalloca inreg inaccessiblememonly inaccessiblemem_or_argmemonly initializes inlinehint jumptable memory minsize mustprogress
  naked nest noalias nobuiltin nocallback nocapture nocf_check nocreateundeforpoison nodivergencesource noduplicate noext
  nofpclass nofree noipa noimplicitfloat noinline nomerge nooutline noprofile norecurse noredzone noreturn nosanitize_bounds
  nosanitize_coverage nosync noundef nounwind nonlazybind nonnull null_pointer_is_valid optforfuzzing optdebug optsize optnone
  preallocated presplitcoroutine range readnone readonly returned returns_twice signext safestack sanitize_address
  sanitize_alloc_token sanitize_hwaddress sanitize_memtag sanitize_memory sanitize_numerical_stability sanitize_realtime
  sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening
  alignstack ssp sspreq sspstrong strictfp sret swiftasync swifterror swiftself uwtable vscale_range willreturn writable
  writeonly zeroext

# The classes of argument, by their forms in attributes.yaml. `number` stands for all other forms.
arguments: [type, number, range, byte-ranges]

# The attachments that LLVM knows come first, in this order, and then the others as it has met them.
attachments:
  {dbg: all, tbaa: all, prof: all, fpmath: all, range: all, tbaa.struct: all, invariant.load: all, alias.scope: all,
   noalias: all, nontemporal: all, llvm.mem.parallel_loop_access: all, nonnull: all, dereferenceable: all,
   dereferenceable_or_null: all, make.implicit: all, unpredictable: all, invariant.group: all, align: all, llvm.loop: all,
   type: all, section_prefix: all, absolute_symbol: all, associated: all, callees: 6-, irr_loop: 6-, llvm.access.group: 8-,
   callback: 9-, llvm.preserve.access.index: 9-, misexpect: 10-11, vcall_visibility: 10-, noundef: 12-, annotation: 12-,
   nosanitize: 15-, func_sanitize: 15-, exclude: 15-, memprof: 15-, callsite: 15-, kcfi_type: 16-, pcsections: 16-,
   DIAssignID: 16-, coro.outside.frame: 18-, mmra: 19-, noalias.addrspace: 20-, callee_type: 22-, nofree: 22-, captures: 22-,
   alloc_token: 22-, implicit.ref: 22-, nofpclass: 23-, call_target: 23-, inline_history: 23-, elf_section_properties: 23-,
   guid: 23-, mem.cache_hint: 23-, block.uniformity.profile: 23-, callgraph: 23-}

# The enums that irregular syntax prints by the word that each release has. Those of the fields of nodes need no mention.
enums: [Operation, CallConv, Selection]
