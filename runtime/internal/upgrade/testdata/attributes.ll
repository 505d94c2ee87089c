; Written by the llvm-as of LLVM 14.
declare i8* @g(i8* align 4294967296)
declare float @llvm.experimental.constrained.sqrt.f32(float, metadata, metadata)

define void @f(float* %p, i32* %q) "amdgpu-unsafe-fp-atomics"="true" "implicit-section-name"="own" {
  %a = atomicrmw fadd float* %p, float 1.0 seq_cst
  %b = atomicrmw add i32* %q, i32 1 seq_cst
  %c = call align 4294967296 i8* @g(i8* nonnull align 4294967296 null) strictfp
  %d = call i8* @g(i8* null) [ "clang.arc.attachedcall"(), "own"() ]
  %e = call float @llvm.experimental.constrained.sqrt.f32(float %a, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret void
}

; 19-23: section "own" {
; 20-23: seq_cst, align 4, !amdgpu.no.fine.grained.host.memory !0, !amdgpu.no.remote.memory.access !0, !amdgpu.ignore.denormal.mode !0
; 15-23: null) [ "own"() ]
; 15-19: "amdgpu-unsafe-fp-atomics"="true"
; 15-23: { nobuiltin }
; 15-23: { strictfp }
; 15-23 lacks: 4294967296
; 15-23 lacks: 1 seq_cst, align 4, !
; 19-23 lacks: implicit-section-name
; 20-23 lacks: amdgpu-unsafe-fp-atomics
