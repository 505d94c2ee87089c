# What auto-upgrade rewrites; docs/spec.md describes the notation.
- names:
    17-: amdgcn.atomic.dec.* amdgcn.atomic.inc.*
    19-: amdgcn.ds.fadd.* amdgcn.ds.fadd.v2bf16 amdgcn.ds.fmax.* amdgcn.ds.fmin.*
    20-: amdgcn.flat.atomic.fadd.* amdgcn.flat.atomic.fadd.v2bf16.* amdgcn.flat.atomic.fmax.* amdgcn.flat.atomic.fmin.*
      amdgcn.global.atomic.fadd.* amdgcn.global.atomic.fadd.v2bf16.* amdgcn.global.atomic.fmax.* amdgcn.global.atomic.fmin.*
    22-: amdgcn.atomic.cond.sub.* amdgcn.atomic.csub.*
- {becomes: fshr, names: {14-: amdgcn.alignbit}}
- {becomes: ldexp, names: {18-: amdgcn.ldexp.*}}
- signature: any(float) <- i1 any(float) i1 same(1) i16 any(float) i1 i1
  attributes: convergent nounwind
  keeps: [attributes, tail, attachments]
  names:
    23-: amdgcn.wmma.bf16f32.16x16x32.bf16.*
- signature: any(float) <- i1 any(float) i1 same(1) i16 same(0) i1 i1
  attributes: convergent nounwind
  keeps: [attributes, tail, attachments]
  names:
    23-: amdgcn.wmma.bf16.16x16x32.bf16.* amdgcn.wmma.f16.16x16x32.f16.* amdgcn.wmma.f32.16x16x32.bf16.*
      amdgcn.wmma.f32.16x16x32.f16.* amdgcn.wmma.f32.16x16x4.f32.*
- signature: any(int) <- i1 any(int) i1 any(int) any(int) any(int) i1 i1
  attributes: convergent nounwind
  keeps: [attributes, tail, attachments]
  names:
    22-: amdgcn.swmmac.i32.16x16x128.iu8.*
- signature: any(int) <- i1 any(int) i1 any(int) any(int) i1 i1
  attributes: convergent nounwind
  keeps: [attributes, tail, attachments]
  names:
    22-: amdgcn.wmma.i32.16x16x64.iu8.*
