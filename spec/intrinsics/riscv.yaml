# Written by gen/import; docs/spec.md describes the notation.
- signature: i32 <- i32 i32 immarg(i8)
  attributes: nounwind speculatable
  names:
    14-16: riscv.aes32dsi riscv.aes32dsmi riscv.aes32esi riscv.aes32esmi
- signature: i32 <- i32 i32 immarg(i32)
  attributes: nounwind speculatable
  names:
    19-: riscv.cv.mac.mulhhsN riscv.cv.mac.mulhhsRN riscv.cv.mac.mulhhuN riscv.cv.mac.mulhhuRN riscv.cv.mac.mulsN
      riscv.cv.mac.mulsRN riscv.cv.mac.muluN riscv.cv.mac.muluRN
    17-: riscv.aes32dsi riscv.aes32dsmi riscv.aes32esi riscv.aes32esmi riscv.sm4ed riscv.sm4ks
- signature: i64 <- i64 i64
  attributes: nounwind speculatable
  names:
    14-: riscv.aes64ds riscv.aes64dsm riscv.aes64es riscv.aes64esm riscv.aes64ks2
- signature: i64 <- i64
  attributes: nounwind speculatable
  names:
    14-: riscv.aes64im riscv.sha512sig0 riscv.sha512sig1 riscv.sha512sum0 riscv.sha512sum1
- signature: i64 <- i64 immarg(i32)
  attributes: nounwind speculatable
  names:
    14-: riscv.aes64ks1i
- signature: any <- same(0) same(0)
  attributes: nounwind speculatable
  names:
    14-15: riscv.bfp
    13-15: riscv.bcompress riscv.bdecompress riscv.gorc riscv.grev riscv.shfl riscv.unshfl riscv.xperm.b riscv.xperm.h
      riscv.xperm.n riscv.xperm.w
    14-21: riscv.xperm4 riscv.xperm8
    13-21: riscv.clmul riscv.clmulh riscv.clmulr
- signature: any <- same(0)
  attributes: nounwind speculatable
  names:
    13-15: riscv.crc32.b riscv.crc32.d riscv.crc32.h riscv.crc32.w riscv.crc32c.b riscv.crc32c.d riscv.crc32c.h riscv.crc32c.w
    14-21: riscv.brev8 riscv.unzip riscv.zip
    13-21: riscv.orc.b
- signature: any(int) <- same(0)
  attributes: nounwind speculatable
  names:
    14-16: riscv.sha256sig0 riscv.sha256sig1 riscv.sha256sum0 riscv.sha256sum1 riscv.sm3p0 riscv.sm3p1
    22-: riscv.brev8 riscv.orc.b riscv.unzip riscv.zip
- signature: any(int) <- same(0) same(0)
  attributes: nounwind speculatable
  names:
    22: riscv.clmul
    22-: riscv.clmulh riscv.clmulr riscv.nds.ffb riscv.nds.ffmism riscv.nds.ffzmism riscv.nds.flmism riscv.xperm4 riscv.xperm8
- signature: i32 <- i32 i32 i32
  attributes: nounwind speculatable
  names:
    19: riscv.cv.alu.addn riscv.cv.alu.addrn riscv.cv.alu.addun riscv.cv.alu.addurn riscv.cv.alu.subn riscv.cv.alu.subrn
      riscv.cv.alu.subun riscv.cv.alu.suburn
    20-: riscv.cv.alu.addN riscv.cv.alu.addRN riscv.cv.alu.adduN riscv.cv.alu.adduRN riscv.cv.alu.subN riscv.cv.alu.subRN
      riscv.cv.alu.subuN riscv.cv.alu.subuRN
    19-: riscv.cv.mac.mac riscv.cv.mac.msu
    18-: riscv.cv.bitmanip.insert
- signature: i32 <- i32 i32
  attributes: nounwind speculatable
  names:
    19-: riscv.cv.alu.clip riscv.cv.alu.clipu
    18-: riscv.cv.bitmanip.bclr riscv.cv.bitmanip.bset riscv.cv.bitmanip.extract riscv.cv.bitmanip.extractu
    14-: riscv.sha512sig0h riscv.sha512sig0l riscv.sha512sig1h riscv.sha512sig1l riscv.sha512sum0r riscv.sha512sum1r
- signature: i32 <- i32 immarg(i32) immarg(i32)
  attributes: nounwind speculatable
  names:
    18-: riscv.cv.bitmanip.bitrev
- signature: i32 <- i32
  attributes: nounwind speculatable
  names:
    18-: riscv.cv.bitmanip.clb
    17-: riscv.sha256sig0 riscv.sha256sig1 riscv.sha256sum0 riscv.sha256sum1 riscv.sm3p0 riscv.sm3p1
- signature: i32 <- ptr
  attributes: nounwind
  names:
    22-: riscv.cv.elw.elw
- signature: i32 <- i32 i32 i32 immarg(i32)
  attributes: nounwind speculatable
  names:
    19-: riscv.cv.mac.machhsN riscv.cv.mac.machhsRN riscv.cv.mac.machhuN riscv.cv.mac.machhuRN riscv.cv.mac.macsN
      riscv.cv.mac.macsRN riscv.cv.mac.macuN riscv.cv.mac.macuRN
- signature: any <- same(0) same(0) same(0)
  attributes: nounwind speculatable
  names:
    14-15: riscv.fsl riscv.fsr
- signature: any(int) <- any(pointer,scalar) same(0) same(0) immarg(same(0))
  attributes: nounwind
  names:
    22-: riscv.masked.atomicrmw.add riscv.masked.atomicrmw.nand riscv.masked.atomicrmw.sub riscv.masked.atomicrmw.umax
      riscv.masked.atomicrmw.umin riscv.masked.atomicrmw.xchg
- signature: i32 <- any(pointer,scalar) i32 i32 i32
  attributes: nounwind
  names:
    8: riscv.masked.atomicrmw.add.i32 riscv.masked.atomicrmw.nand.i32 riscv.masked.atomicrmw.sub.i32
      riscv.masked.atomicrmw.umax.i32 riscv.masked.atomicrmw.umin.i32 riscv.masked.atomicrmw.xchg.i32
- signature: i32 <- any(pointer,scalar) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9-21: riscv.masked.atomicrmw.add.i32 riscv.masked.atomicrmw.nand.i32 riscv.masked.atomicrmw.sub.i32
      riscv.masked.atomicrmw.umax.i32 riscv.masked.atomicrmw.umin.i32 riscv.masked.atomicrmw.xchg.i32
- signature: i64 <- any(pointer,scalar) i64 i64 immarg(i64)
  attributes: nounwind
  names:
    9-21: riscv.masked.atomicrmw.add.i64 riscv.masked.atomicrmw.nand.i64 riscv.masked.atomicrmw.sub.i64
      riscv.masked.atomicrmw.umax.i64 riscv.masked.atomicrmw.umin.i64 riscv.masked.atomicrmw.xchg.i64
- signature: any(int) <- any(pointer,scalar) same(0) same(0) same(0) immarg(same(0))
  attributes: nounwind
  names:
    22-: riscv.masked.atomicrmw.max riscv.masked.atomicrmw.min riscv.masked.cmpxchg
- signature: i32 <- any(pointer,scalar) i32 i32 i32 i32
  attributes: nounwind
  names:
    8: riscv.masked.atomicrmw.max.i32 riscv.masked.atomicrmw.min.i32 riscv.masked.cmpxchg.i32
- signature: i32 <- any(pointer,scalar) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9-21: riscv.masked.atomicrmw.max.i32 riscv.masked.atomicrmw.min.i32 riscv.masked.cmpxchg.i32
- signature: i64 <- any(pointer,scalar) i64 i64 i64 immarg(i64)
  attributes: nounwind
  names:
    9-21: riscv.masked.atomicrmw.max.i64 riscv.masked.atomicrmw.min.i64 riscv.masked.cmpxchg.i64
- signature: any(vector) <- same(0) any(pointer,scalar) any(int) lanes(0,i1)
  attributes: nounwind
  names:
    14-19: riscv.masked.strided.load
- signature: void <- any(vector) any(pointer,scalar) any(int) lanes(0,i1)
  attributes: nounwind
  names:
    14-19: riscv.masked.strided.store
- signature: void <-
  attributes: nounwind
  names:
    22-: riscv.mips.ehb riscv.mips.ihb riscv.mips.pause riscv.sf.vtdiscard
    21-: riscv.pause
- signature: any <- same(0) immarg(same(0))
  attributes: nounwind speculatable
  names:
    19-21: riscv.mopr
- signature: any(int) <- same(0) immarg(same(0))
  attributes: nounwind speculatable
  names:
    22-: riscv.mopr
- signature: any <- same(0) same(0) immarg(same(0))
  attributes: nounwind speculatable
  names:
    19-21: riscv.moprr
- signature: any(int) <- same(0) same(0) immarg(same(0))
  attributes: nounwind speculatable
  names:
    22-: riscv.moprr
- signature: any(vector) <- same(0) any any(vector) any(int) immarg(same(3))
  attributes: nounwind
  names:
    15-16: riscv.vfwmacc riscv.vfwmsac riscv.vfwnmacc riscv.vfwnmsac
    23-: riscv.vwabda riscv.vwabdau
    21-: riscv.nds.vd4dots riscv.nds.vd4dotsu riscv.nds.vd4dotu
    16-: riscv.th.vmaqa riscv.th.vmaqasu riscv.th.vmaqau riscv.th.vmaqaus
    15-: riscv.vwmacc riscv.vwmaccsu riscv.vwmaccu riscv.vwmaccus
- signature: any(vector) <- same(0) any any(vector) lanes(0,i1) any(int) immarg(same(3))
  attributes: nounwind
  names:
    15-16: riscv.vfwmacc.mask riscv.vfwmsac.mask riscv.vfwnmacc.mask riscv.vfwnmsac.mask
    23-: riscv.vwabda.mask riscv.vwabdau.mask
    21-: riscv.nds.vd4dots.mask riscv.nds.vd4dotsu.mask riscv.nds.vd4dotu.mask
    15-: riscv.vwmacc.mask riscv.vwmaccsu.mask riscv.vwmaccu.mask riscv.vwmaccus.mask
- signature: any(vector) <- same(0) any(vector) immarg(any(int)) same(2)
  attributes: nounwind
  names:
    22-: riscv.vfncvt.f.f.q riscv.vfncvt.f.f.q.alt riscv.vfncvt.f.f.w.alt riscv.vfncvt.sat.f.f.q riscv.vfncvt.sat.f.f.q.alt
      riscv.vfncvt.sat.f.f.w riscv.vfncvt.sat.f.f.w.alt
    21-: riscv.nds.vfncvt.bf16.s
    18-: riscv.vfncvtbf16.f.f.w
    17-: riscv.vfcvt.f.x.v riscv.vfcvt.f.xu.v riscv.vfcvt.x.f.v riscv.vfcvt.xu.f.v riscv.vfncvt.f.f.w riscv.vfncvt.f.x.w
      riscv.vfncvt.f.xu.w riscv.vfncvt.x.f.w riscv.vfncvt.xu.f.w riscv.vfwcvt.x.f.v riscv.vfwcvt.xu.f.v
- signature: any(vector) <- same(0) same(0) any immarg(any(int)) same(2)
  attributes: nounwind
  names:
    21-: riscv.nds.vfpmadb riscv.nds.vfpmadt
    17-: riscv.vaadd riscv.vaaddu riscv.vasub riscv.vasubu riscv.vfadd riscv.vfdiv riscv.vfmul riscv.vfrdiv riscv.vfrsub
      riscv.vfsub riscv.vfwadd.w riscv.vfwsub.w riscv.vsmul riscv.vssra riscv.vssrl
- signature: any(vector) <- same(0) same(0) any lanes(0,i1) immarg(any(int)) same(2) immarg(same(2))
  attributes: nounwind
  names:
    21-: riscv.nds.vfpmadb.mask riscv.nds.vfpmadt.mask
    17-: riscv.vaadd.mask riscv.vaaddu.mask riscv.vasub.mask riscv.vasubu.mask riscv.vfadd.mask riscv.vfdiv.mask riscv.vfmul.mask
      riscv.vfrdiv.mask riscv.vfrsub.mask riscv.vfsub.mask riscv.vfwadd.w.mask riscv.vfwsub.w.mask riscv.vsmul.mask
      riscv.vssra.mask riscv.vssrl.mask
- signature: any(vector) <- same(0) any(vector) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vfcvt.f.x.v riscv.vfcvt.f.xu.v riscv.vfcvt.x.f.v riscv.vfcvt.xu.f.v riscv.vfncvt.f.f.w riscv.vfncvt.f.x.w
      riscv.vfncvt.f.xu.w riscv.vfncvt.x.f.w riscv.vfncvt.xu.f.w riscv.vfwcvt.x.f.v riscv.vfwcvt.xu.f.v
    23-: riscv.vunzipe riscv.vunzipo
    22-: riscv.vfwcvt.f.f.v.alt
    21-: riscv.nds.vfwcvt.s.bf16
    18-: riscv.vfwcvtbf16.f.f.v
    15-: riscv.vfcvt.rtz.x.f.v riscv.vfcvt.rtz.xu.f.v riscv.vfncvt.rod.f.f.w riscv.vfncvt.rtz.x.f.w riscv.vfncvt.rtz.xu.f.w
      riscv.vfwcvt.f.f.v riscv.vfwcvt.f.x.v riscv.vfwcvt.f.xu.v riscv.vfwcvt.rtz.x.f.v riscv.vfwcvt.rtz.xu.f.v riscv.vsext
      riscv.vzext
- signature: any(vector) <- same(0) any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    21-: riscv.nds.vln riscv.nds.vlnu riscv.vle
- signature: any(vector) <- same(0) any(pointer,scalar) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    21-: riscv.nds.vln.mask riscv.nds.vlnu.mask riscv.vle.mask
- signature: any(vector) <- same(0) same(0)
  attributes: nounwind speculatable
  names:
    23-: riscv.paadd riscv.paaddu riscv.paas riscv.pabd riscv.pabdu riscv.pas riscv.pasa riscv.pasub riscv.pasubu riscv.psa
      riscv.psas riscv.pssa
- signature: any(int) <- same(0) any(vector) same(1)
  attributes: nounwind speculatable
  names:
    23-: riscv.pabdsumau
- signature: any(int) <- any(vector) same(1)
  attributes: nounwind speculatable
  names:
    23-: riscv.pabdsumu
- signature: any(vector) <- same(0) same(0) same(0)
  attributes: nounwind speculatable
  names:
    23-: riscv.pmerge
- signature: any(int) <- any(vector) same(0)
  attributes: nounwind speculatable
  names:
    23-: riscv.predsum riscv.predsumu
- signature: any(vector) <- same(0)
  attributes: nounwind speculatable
  names:
    23-: riscv.psabs
- signature: struct(any(vector),same(0)) <- any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    15-20: riscv.seg2.load
- signature: struct(any(vector),same(0)) <- any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg2.load.mask
- signature: void <- any(vector) same(0) any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    17-20: riscv.seg2.store
- signature: void <- any(vector) same(0) any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg2.store.mask
- signature: struct(any(vector),same(0),same(0)) <- any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    15-20: riscv.seg3.load
- signature: struct(any(vector),same(0),same(0)) <- any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg3.load.mask
- signature: void <- any(vector) same(0) same(0) any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    17-20: riscv.seg3.store
- signature: void <- any(vector) same(0) same(0) any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg3.store.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    15-20: riscv.seg4.load
- signature: struct(any(vector),same(0),same(0),same(0)) <- any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg4.load.mask
- signature: void <- any(vector) same(0) same(0) same(0) any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    17-20: riscv.seg4.store
- signature: void <- any(vector) same(0) same(0) same(0) any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg4.store.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    15-20: riscv.seg5.load
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg5.load.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    17-20: riscv.seg5.store
- signature: void <- any(vector) same(0) same(0) same(0) same(0) any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg5.store.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    15-20: riscv.seg6.load
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg6.load.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    17-20: riscv.seg6.store
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg6.store.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    15-20: riscv.seg7.load
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg7.load.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    17-20: riscv.seg7.store
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg7.store.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    15-20: riscv.seg8.load
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg8.load.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    17-20: riscv.seg8.store
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.seg8.store.mask
- signature: void <- immarg(any(int)) any(vector) same(1) same(0) same(0) same(0) immarg(same(0))
  attributes: nounwind
  names:
    22-: riscv.sf.mm.e4m3.e4m3 riscv.sf.mm.e4m3.e5m2 riscv.sf.mm.e5m2.e4m3 riscv.sf.mm.e5m2.e5m2 riscv.sf.mm.f.f
- signature: void <- immarg(any(int)) any(vector) any(vector) same(0) same(0) same(0) immarg(same(0))
  attributes: nounwind
  names:
    22-: riscv.sf.mm.s.s riscv.sf.mm.s.u riscv.sf.mm.u.s riscv.sf.mm.u.u
- signature: void <- immarg(any(int)) immarg(same(0)) any(vector) any any(int)
  attributes: nounwind
  names:
    17-: riscv.sf.vc.fv.se riscv.sf.vc.vv.se riscv.sf.vc.xv.se
- signature: void <- immarg(any(int)) any(vector) same(1) any any(int)
  attributes: nounwind
  names:
    17: riscv.sf.vc.fvv.se riscv.sf.vc.vvv.se riscv.sf.vc.xvv.se
- signature: void <- immarg(any(int)) any(vector) any(vector) any any(int)
  attributes: nounwind
  names:
    18-: riscv.sf.vc.fvv.se riscv.sf.vc.vvv.se riscv.sf.vc.xvv.se
    17-: riscv.sf.vc.fvw.se riscv.sf.vc.vvw.se riscv.sf.vc.xvw.se
- signature: void <- immarg(any(int)) immarg(same(0)) immarg(same(0)) immarg(any) immarg(same(0)) immarg(same(0)) any(int)
  attributes: nounwind
  names:
    19-: riscv.sf.vc.i.se
- signature: void <- immarg(any(int)) immarg(same(0)) immarg(same(0)) immarg(any) any(int)
  attributes: nounwind
  names:
    17-18: riscv.sf.vc.i.se.e16m1 riscv.sf.vc.i.se.e16m2 riscv.sf.vc.i.se.e16m4 riscv.sf.vc.i.se.e16m8 riscv.sf.vc.i.se.e16mf2
      riscv.sf.vc.i.se.e16mf4 riscv.sf.vc.i.se.e32m1 riscv.sf.vc.i.se.e32m2 riscv.sf.vc.i.se.e32m4 riscv.sf.vc.i.se.e32m8
      riscv.sf.vc.i.se.e32mf2 riscv.sf.vc.i.se.e64m1 riscv.sf.vc.i.se.e64m2 riscv.sf.vc.i.se.e64m4 riscv.sf.vc.i.se.e64m8
      riscv.sf.vc.i.se.e8m1 riscv.sf.vc.i.se.e8m2 riscv.sf.vc.i.se.e8m4 riscv.sf.vc.i.se.e8m8 riscv.sf.vc.i.se.e8mf2
      riscv.sf.vc.i.se.e8mf4 riscv.sf.vc.i.se.e8mf8
- signature: void <- immarg(any(int)) immarg(same(0)) any(vector) immarg(any) any(int)
  attributes: nounwind
  names:
    17-: riscv.sf.vc.iv.se
- signature: void <- immarg(any(int)) any(vector) same(1) immarg(any) any(int)
  attributes: nounwind
  names:
    17: riscv.sf.vc.ivv.se
- signature: void <- immarg(any(int)) any(vector) any(vector) immarg(any) any(int)
  attributes: nounwind
  names:
    18-: riscv.sf.vc.ivv.se
    17-: riscv.sf.vc.ivw.se
- signature: any(vector) <- immarg(any(int)) same(0) any any(int)
  attributes: nounwind
  names:
    17: riscv.sf.vc.v.fv riscv.sf.vc.v.fv.se riscv.sf.vc.v.vv riscv.sf.vc.v.vv.se riscv.sf.vc.v.xv riscv.sf.vc.v.xv.se
- signature: any(vector) <- immarg(any(int)) any(vector) any any(int)
  attributes: nounwind
  names:
    18-: riscv.sf.vc.v.fv riscv.sf.vc.v.fv.se riscv.sf.vc.v.vv riscv.sf.vc.v.vv.se riscv.sf.vc.v.xv riscv.sf.vc.v.xv.se
- signature: any(vector) <- immarg(any(int)) same(0) same(0) any any(int)
  attributes: nounwind
  names:
    17: riscv.sf.vc.v.fvv riscv.sf.vc.v.fvv.se riscv.sf.vc.v.vvv riscv.sf.vc.v.vvv.se riscv.sf.vc.v.xvv riscv.sf.vc.v.xvv.se
- signature: any(vector) <- immarg(any(int)) any(vector) any(vector) any any(int)
  attributes: nounwind
  names:
    18-: riscv.sf.vc.v.fvv riscv.sf.vc.v.fvv.se riscv.sf.vc.v.fvw riscv.sf.vc.v.fvw.se riscv.sf.vc.v.vvv riscv.sf.vc.v.vvv.se
      riscv.sf.vc.v.vvw riscv.sf.vc.v.vvw.se riscv.sf.vc.v.xvv riscv.sf.vc.v.xvv.se riscv.sf.vc.v.xvw riscv.sf.vc.v.xvw.se
- signature: any(vector) <- immarg(any(int)) same(0) any(vector) any any(int)
  attributes: nounwind
  names:
    17: riscv.sf.vc.v.fvw riscv.sf.vc.v.fvw.se riscv.sf.vc.v.vvw riscv.sf.vc.v.vvw.se riscv.sf.vc.v.xvw riscv.sf.vc.v.xvw.se
- signature: any(vector) <- immarg(any(int)) immarg(same(1)) immarg(any) any(int)
  attributes: nounwind
  names:
    17-: riscv.sf.vc.v.i riscv.sf.vc.v.i.se
- signature: any(vector) <- immarg(any(int)) same(0) immarg(any) any(int)
  attributes: nounwind
  names:
    17: riscv.sf.vc.v.iv riscv.sf.vc.v.iv.se
- signature: any(vector) <- immarg(any(int)) any(vector) immarg(any) any(int)
  attributes: nounwind
  names:
    18-: riscv.sf.vc.v.iv riscv.sf.vc.v.iv.se
- signature: any(vector) <- immarg(any(int)) same(0) same(0) immarg(any) any(int)
  attributes: nounwind
  names:
    17: riscv.sf.vc.v.ivv riscv.sf.vc.v.ivv.se
- signature: any(vector) <- immarg(any(int)) any(vector) any(vector) immarg(any) any(int)
  attributes: nounwind
  names:
    18-: riscv.sf.vc.v.ivv riscv.sf.vc.v.ivv.se riscv.sf.vc.v.ivw riscv.sf.vc.v.ivw.se
- signature: any(vector) <- immarg(any(int)) same(0) any(vector) immarg(any) any(int)
  attributes: nounwind
  names:
    17: riscv.sf.vc.v.ivw riscv.sf.vc.v.ivw.se
- signature: any(vector) <- immarg(any(int)) immarg(same(1)) any any(int)
  attributes: nounwind
  names:
    17-: riscv.sf.vc.v.x riscv.sf.vc.v.x.se
- signature: void <- immarg(any(int)) immarg(same(0)) immarg(same(0)) any immarg(same(0)) immarg(same(0)) any(int)
  attributes: nounwind
  names:
    19-: riscv.sf.vc.x.se
- signature: void <- immarg(any(int)) immarg(same(0)) immarg(same(0)) any any(int)
  attributes: nounwind
  names:
    17-18: riscv.sf.vc.x.se.e16m1 riscv.sf.vc.x.se.e16m2 riscv.sf.vc.x.se.e16m4 riscv.sf.vc.x.se.e16m8 riscv.sf.vc.x.se.e16mf2
      riscv.sf.vc.x.se.e16mf4 riscv.sf.vc.x.se.e32m1 riscv.sf.vc.x.se.e32m2 riscv.sf.vc.x.se.e32m4 riscv.sf.vc.x.se.e32m8
      riscv.sf.vc.x.se.e32mf2 riscv.sf.vc.x.se.e64m1 riscv.sf.vc.x.se.e64m2 riscv.sf.vc.x.se.e64m4 riscv.sf.vc.x.se.e64m8
      riscv.sf.vc.x.se.e8m1 riscv.sf.vc.x.se.e8m2 riscv.sf.vc.x.se.e8m4 riscv.sf.vc.x.se.e8m8 riscv.sf.vc.x.se.e8mf2
      riscv.sf.vc.x.se.e8mf4 riscv.sf.vc.x.se.e8mf8
- signature: any(vector) <- same(0) same(0) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vmandnot riscv.vmornot
    15-16: riscv.vfrec7 riscv.vfsqrt
    23-: riscv.vabs
    22-: riscv.sf.vfexp riscv.sf.vfexpa
    18-: riscv.vbrev riscv.vbrev8 riscv.vclz riscv.vcpopv riscv.vctz riscv.vrev8
    15-: riscv.vfrsqrt7 riscv.vmv.v.v
    14-: riscv.vmandn riscv.vmorn
    12-: riscv.vmand riscv.vmnand riscv.vmnor riscv.vmor riscv.vmxnor riscv.vmxor
- signature: any(vector) <- same(0) same(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vfrec7.mask riscv.vfsqrt.mask
    23-: riscv.vabs.mask
    22-: riscv.sf.vfexp.mask riscv.sf.vfexpa.mask
    18-: riscv.vbrev.mask riscv.vbrev8.mask riscv.vclz.mask riscv.vcpopv.mask riscv.vctz.mask riscv.vrev8.mask
    14-: riscv.vfrsqrt7.mask
- signature: any(vector) <- same(0) any(float) lane(1) immarg(any(int)) same(2)
  attributes: nounwind
  names:
    18-: riscv.sf.vfnrclip.x.f.qf riscv.sf.vfnrclip.xu.f.qf
- signature: any(vector) <- same(0) any(float) lane(1) lanes(0,i1) immarg(any(int)) same(2) immarg(same(2))
  attributes: nounwind
  names:
    18-: riscv.sf.vfnrclip.x.f.qf.mask riscv.sf.vfnrclip.xu.f.qf.mask
- signature: any(vector) <- same(0) any(vector) any(vector) any(int) immarg(same(3))
  attributes: nounwind
  names:
    18-: riscv.sf.vfwmacc.4x4x4 riscv.sf.vqmacc.2x8x2 riscv.sf.vqmacc.4x8x4 riscv.sf.vqmaccsu.2x8x2 riscv.sf.vqmaccsu.4x8x4
      riscv.sf.vqmaccu.2x8x2 riscv.sf.vqmaccu.4x8x4 riscv.sf.vqmaccus.2x8x2 riscv.sf.vqmaccus.4x8x4
- signature: void <- any(int) ptr same(0)
  attributes: nounwind
  names:
    22-: riscv.sf.vlte16 riscv.sf.vlte32 riscv.sf.vlte64 riscv.sf.vlte8 riscv.sf.vste16 riscv.sf.vste32 riscv.sf.vste64
      riscv.sf.vste8
- signature: any(int) <- same(0) immarg(same(0)) immarg(same(0))
  attributes: nounwind
  names:
    14-16: riscv.vsetvli.opt
    22-: riscv.sf.vsettk riscv.sf.vsettm riscv.sf.vsettnt
    12-: riscv.vsetvli
- signature: void <- same(1) any(vector) any(int)
  attributes: nounwind
  names:
    22-: riscv.sf.vtmv.t.v
- signature: any(vector) <- any(int) same(1)
  attributes: nounwind
  names:
    22-: riscv.sf.vtmv.v.t
- signature: void <- immarg(any(int)) same(0) same(0) immarg(same(0)) immarg(same(0))
  attributes: nounwind
  names:
    22-: riscv.sf.vtzero.t
- signature: any(int) <- same(0) same(0) immarg(i8)
  attributes: nounwind speculatable
  names:
    14-16: riscv.sm4ed riscv.sm4ks
- signature: struct(any(vector),same(0)) <- any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg2.load.mask
- signature: void <- any(vector) same(0) any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg2.store.mask
- signature: struct(any(vector),same(0),same(0)) <- any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg3.load.mask
- signature: void <- any(vector) same(0) same(0) any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg3.store.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg4.load.mask
- signature: void <- any(vector) same(0) same(0) same(0) any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg4.store.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg5.load.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg5.store.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg6.load.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg6.store.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg7.load.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg7.store.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg8.load.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) any(pointer,scalar) any(int) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    22-: riscv.sseg8.store.mask
- signature: any(vector) <- same(0) any any(vector) lanes(2,i1) any(int) immarg(same(3))
  attributes: nounwind
  names:
    16-: riscv.th.vmaqa.mask riscv.th.vmaqasu.mask riscv.th.vmaqau.mask riscv.th.vmaqaus.mask
- signature: any(vector) <- any immarg(i32)
  attributes: nounwind speculatable
  names:
    20-: riscv.tuple.extract
- signature: any <- same(0) any(vector) immarg(i32)
  attributes: nounwind speculatable
  names:
    20-: riscv.tuple.insert
- signature: any(vector) <- same(0) any any(int)
  attributes: nounwind
  names:
    12: riscv.vrgather riscv.vrgatherei16
    12-14: riscv.vaadd riscv.vaaddu riscv.vadd riscv.vand riscv.vasub riscv.vasubu riscv.vdiv riscv.vdivu riscv.vfadd riscv.vfdiv
      riscv.vfmax riscv.vfmin riscv.vfmul riscv.vfrdiv riscv.vfrsub riscv.vfsgnj riscv.vfsgnjn riscv.vfsgnjx
      riscv.vfslide1down riscv.vfslide1up riscv.vfsub riscv.vfwadd.w riscv.vfwsub.w riscv.vmax riscv.vmaxu riscv.vmin
      riscv.vminu riscv.vmul riscv.vmulh riscv.vmulhsu riscv.vmulhu riscv.vor riscv.vrem riscv.vremu riscv.vrsub riscv.vsadd
      riscv.vsaddu riscv.vslide1down riscv.vslide1up riscv.vsll riscv.vsmul riscv.vsra riscv.vsrl riscv.vssra riscv.vssrl
      riscv.vssub riscv.vssubu riscv.vsub riscv.vwadd.w riscv.vwaddu.w riscv.vwsub.w riscv.vwsubu.w riscv.vxor
- signature: any(vector) <- same(0) same(0) any any(int)
  attributes: nounwind
  names:
    15-16: riscv.vaadd riscv.vaaddu riscv.vasub riscv.vasubu riscv.vfadd riscv.vfdiv riscv.vfmul riscv.vfrdiv riscv.vfrsub
      riscv.vfsub riscv.vfwadd.w riscv.vfwsub.w riscv.vsmul riscv.vssra riscv.vssrl
    18-: riscv.vandn riscv.vclmul riscv.vclmulh riscv.vrol riscv.vror riscv.vsm3me
    15-: riscv.vadd riscv.vand riscv.vdiv riscv.vdivu riscv.vfmax riscv.vfmin riscv.vfsgnj riscv.vfsgnjn riscv.vfsgnjx
      riscv.vfslide1down riscv.vfslide1up riscv.vmax riscv.vmaxu riscv.vmin riscv.vminu riscv.vmul riscv.vmulh riscv.vmulhsu
      riscv.vmulhu riscv.vor riscv.vrem riscv.vremu riscv.vrsub riscv.vsadd riscv.vsaddu riscv.vslide1down riscv.vslide1up
      riscv.vsll riscv.vsra riscv.vsrl riscv.vssub riscv.vssubu riscv.vsub riscv.vwadd.w riscv.vwaddu.w riscv.vwsub.w
      riscv.vwsubu.w riscv.vxor
- signature: any(vector) <- same(0) same(0) any lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12: riscv.vrgather.mask riscv.vrgatherei16.mask
    12-13: riscv.vaadd.mask riscv.vaaddu.mask riscv.vadd.mask riscv.vand.mask riscv.vasub.mask riscv.vasubu.mask riscv.vdiv.mask
      riscv.vdivu.mask riscv.vfadd.mask riscv.vfdiv.mask riscv.vfmax.mask riscv.vfmin.mask riscv.vfmul.mask riscv.vfrdiv.mask
      riscv.vfrsub.mask riscv.vfsgnj.mask riscv.vfsgnjn.mask riscv.vfsgnjx.mask riscv.vfslide1down.mask riscv.vfslide1up.mask
      riscv.vfsub.mask riscv.vfwadd.w.mask riscv.vfwsub.w.mask riscv.vmax.mask riscv.vmaxu.mask riscv.vmin.mask
      riscv.vminu.mask riscv.vmul.mask riscv.vmulh.mask riscv.vmulhsu.mask riscv.vmulhu.mask riscv.vor.mask riscv.vrem.mask
      riscv.vremu.mask riscv.vrsub.mask riscv.vsadd.mask riscv.vsaddu.mask riscv.vslide1down.mask riscv.vslide1up.mask
      riscv.vsll.mask riscv.vsmul.mask riscv.vsra.mask riscv.vsrl.mask riscv.vssra.mask riscv.vssrl.mask riscv.vssub.mask
      riscv.vssubu.mask riscv.vsub.mask riscv.vwadd.w.mask riscv.vwaddu.w.mask riscv.vwsub.w.mask riscv.vwsubu.w.mask
      riscv.vxor.mask
    15-: riscv.vadc riscv.vfmerge riscv.vmerge riscv.vsbc
- signature: any(vector) <- same(0) same(0) any lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-16: riscv.vaadd.mask riscv.vaaddu.mask riscv.vasub.mask riscv.vasubu.mask riscv.vfadd.mask riscv.vfdiv.mask riscv.vfmul.mask
      riscv.vfrdiv.mask riscv.vfrsub.mask riscv.vfsub.mask riscv.vfwadd.w.mask riscv.vfwsub.w.mask riscv.vsmul.mask
      riscv.vssra.mask riscv.vssrl.mask
    23-: riscv.vdot4a.mask riscv.vdot4asu.mask riscv.vdot4au.mask
    18-: riscv.vandn.mask riscv.vclmul.mask riscv.vclmulh.mask riscv.vrol.mask riscv.vror.mask
    14-: riscv.vadd.mask riscv.vand.mask riscv.vdiv.mask riscv.vdivu.mask riscv.vfmax.mask riscv.vfmin.mask riscv.vfsgnj.mask
      riscv.vfsgnjn.mask riscv.vfsgnjx.mask riscv.vfslide1down.mask riscv.vfslide1up.mask riscv.vmax.mask riscv.vmaxu.mask
      riscv.vmin.mask riscv.vminu.mask riscv.vmul.mask riscv.vmulh.mask riscv.vmulhsu.mask riscv.vmulhu.mask riscv.vor.mask
      riscv.vrem.mask riscv.vremu.mask riscv.vrsub.mask riscv.vsadd.mask riscv.vsaddu.mask riscv.vslide1down.mask
      riscv.vslide1up.mask riscv.vsll.mask riscv.vsra.mask riscv.vsrl.mask riscv.vssub.mask riscv.vssubu.mask riscv.vsub.mask
      riscv.vwadd.w.mask riscv.vwaddu.w.mask riscv.vwsub.w.mask riscv.vwsubu.w.mask riscv.vxor.mask
- signature: any(vector) <- same(0) same(0) same(0) any(int)
  attributes: nounwind
  names:
    23-: riscv.vabd riscv.vabdu riscv.vpaire riscv.vpairo
- signature: any(vector) <- same(0) same(0) same(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    23-: riscv.vabd.mask riscv.vabdu.mask riscv.vpaire.mask riscv.vpairo.mask
- signature: any(vector) <- same(0) any lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vadc riscv.vfmerge riscv.vmerge riscv.vsbc
- signature: any(vector) <- same(0) any(vector) any(int) immarg(same(2))
  attributes: nounwind
  names:
    18-: riscv.vaesdf.vs riscv.vaesdm.vs riscv.vaesef.vs riscv.vaesem.vs riscv.vaesz.vs riscv.vsm4r.vs
- signature: any(vector) <- same(0) same(0) any(int) immarg(same(1))
  attributes: nounwind
  names:
    18-: riscv.vaesdf.vv riscv.vaesdm.vv riscv.vaesef.vv riscv.vaesem.vv riscv.vgmul.vv riscv.vsm4r.vv
- signature: any(vector) <- same(0) same(0) immarg(any) any(int)
  attributes: nounwind
  names:
    18-: riscv.vaeskf1 riscv.vsm4k
- signature: any(vector) <- same(0) same(0) immarg(any) any(int) immarg(same(2))
  attributes: nounwind
  names:
    18-: riscv.vaeskf2 riscv.vsm3c
- signature: any(vector) <- ptr(0,same(0)) any(vector) same(0) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vamoadd riscv.vamoand riscv.vamomax riscv.vamomaxu riscv.vamomin riscv.vamominu riscv.vamoor riscv.vamoswap
      riscv.vamoxor
- signature: any(vector) <- ptr(0,same(0)) any(vector) same(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vamoadd.mask riscv.vamoand.mask riscv.vamomax.mask riscv.vamomaxu.mask riscv.vamomin.mask riscv.vamominu.mask
      riscv.vamoor.mask riscv.vamoswap.mask riscv.vamoxor.mask
- signature: any(vector) <- same(0) same(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vfrec7.mask riscv.vfrsqrt7.mask riscv.vfsqrt.mask
    12-: riscv.vcompress
- signature: same(1) <- any(vector) any(int)
  attributes: nounwind
  names:
    13: riscv.vpopc
    14-: riscv.vcpop
    13-: riscv.vfirst
- signature: same(1) <- any(vector) same(0) any(int)
  attributes: nounwind
  names:
    13: riscv.vpopc.mask
    14-: riscv.vcpop.mask
    13-: riscv.vfirst.mask
- signature: any(vector) <- same(0) same(0) any any(int) immarg(same(2))
  attributes: nounwind
  names:
    23-: riscv.vdot4a riscv.vdot4asu riscv.vdot4au
    18-: riscv.vghsh riscv.vsha2ch riscv.vsha2cl riscv.vsha2ms
- signature: any(vector) <- same(0) same(0) any(int) any(int) immarg(same(2))
  attributes: nounwind
  names:
    23-: riscv.vdot4aus
- signature: any(vector) <- same(0) same(0) any(int) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    23-: riscv.vdot4aus.mask
- signature: ints(0) <- any(vector) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vfclass
- signature: ints(0) <- ints(0) any(vector) any(int)
  attributes: nounwind
  names:
    15-: riscv.vfclass
- signature: ints(0) <- ints(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vfclass.mask
- signature: ints(0) <- ints(0) any(vector) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    15-: riscv.vfclass.mask
- signature: any(vector) <- any(vector) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vfcvt.f.x.v riscv.vfcvt.f.xu.v riscv.vfcvt.rtz.x.f.v riscv.vfcvt.rtz.xu.f.v riscv.vfcvt.x.f.v riscv.vfcvt.xu.f.v
      riscv.vfncvt.f.f.w riscv.vfncvt.f.x.w riscv.vfncvt.f.xu.w riscv.vfncvt.rod.f.f.w riscv.vfncvt.rtz.x.f.w
      riscv.vfncvt.rtz.xu.f.w riscv.vfncvt.x.f.w riscv.vfncvt.xu.f.w riscv.vfwcvt.f.f.v riscv.vfwcvt.f.x.v riscv.vfwcvt.f.xu.v
      riscv.vfwcvt.rtz.x.f.v riscv.vfwcvt.rtz.xu.f.v riscv.vfwcvt.x.f.v riscv.vfwcvt.xu.f.v riscv.vsext riscv.vzext
- signature: any(vector) <- same(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vfcvt.f.x.v.mask riscv.vfcvt.f.xu.v.mask riscv.vfcvt.rtz.x.f.v.mask riscv.vfcvt.rtz.xu.f.v.mask
      riscv.vfcvt.x.f.v.mask riscv.vfcvt.xu.f.v.mask riscv.vfncvt.f.f.w.mask riscv.vfncvt.f.x.w.mask riscv.vfncvt.f.xu.w.mask
      riscv.vfncvt.rod.f.f.w.mask riscv.vfncvt.rtz.x.f.w.mask riscv.vfncvt.rtz.xu.f.w.mask riscv.vfncvt.x.f.w.mask
      riscv.vfncvt.xu.f.w.mask riscv.vfwcvt.f.f.v.mask riscv.vfwcvt.f.x.v.mask riscv.vfwcvt.f.xu.v.mask
      riscv.vfwcvt.rtz.x.f.v.mask riscv.vfwcvt.rtz.xu.f.v.mask riscv.vfwcvt.x.f.v.mask riscv.vfwcvt.xu.f.v.mask
- signature: any(vector) <- same(0) any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-16: riscv.vfcvt.f.x.v.mask riscv.vfcvt.f.xu.v.mask riscv.vfcvt.x.f.v.mask riscv.vfcvt.xu.f.v.mask riscv.vfncvt.f.f.w.mask
      riscv.vfncvt.f.x.w.mask riscv.vfncvt.f.xu.w.mask riscv.vfncvt.x.f.w.mask riscv.vfncvt.xu.f.w.mask
      riscv.vfwcvt.x.f.v.mask riscv.vfwcvt.xu.f.v.mask
    23-: riscv.vunzipe.mask riscv.vunzipo.mask
    22-: riscv.vfwcvt.f.f.v.alt.mask
    18-: riscv.vfwcvtbf16.f.f.v.mask
    14-: riscv.vfcvt.rtz.x.f.v.mask riscv.vfcvt.rtz.xu.f.v.mask riscv.vfncvt.rod.f.f.w.mask riscv.vfncvt.rtz.x.f.w.mask
      riscv.vfncvt.rtz.xu.f.w.mask riscv.vfwcvt.f.f.v.mask riscv.vfwcvt.f.x.v.mask riscv.vfwcvt.f.xu.v.mask
      riscv.vfwcvt.rtz.x.f.v.mask riscv.vfwcvt.rtz.xu.f.v.mask
- signature: any(vector) <- same(0) any(vector) lanes(0,i1) immarg(any(int)) same(2) immarg(same(2))
  attributes: nounwind
  names:
    22-: riscv.vfncvt.f.f.q.alt.mask riscv.vfncvt.f.f.q.mask riscv.vfncvt.f.f.w.alt.mask riscv.vfncvt.sat.f.f.q.alt.mask
      riscv.vfncvt.sat.f.f.q.mask riscv.vfncvt.sat.f.f.w.alt.mask riscv.vfncvt.sat.f.f.w.mask
    18-: riscv.vfncvtbf16.f.f.w.mask
    17-: riscv.vfcvt.f.x.v.mask riscv.vfcvt.f.xu.v.mask riscv.vfcvt.x.f.v.mask riscv.vfcvt.xu.f.v.mask riscv.vfncvt.f.f.w.mask
      riscv.vfncvt.f.x.w.mask riscv.vfncvt.f.xu.w.mask riscv.vfncvt.x.f.w.mask riscv.vfncvt.xu.f.w.mask
      riscv.vfwcvt.x.f.v.mask riscv.vfwcvt.xu.f.v.mask
- signature: any(int) <- any(vector) same(0)
  attributes: nounwind
  names:
    12: riscv.vfirst riscv.vpopc
- signature: any(int) <- any(vector) same(1) same(0)
  attributes: nounwind
  names:
    12: riscv.vfirst.mask riscv.vpopc.mask
- signature: any(vector) <- same(0) any same(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vfmacc riscv.vfmadd riscv.vfmsac riscv.vfmsub riscv.vfnmacc riscv.vfnmadd riscv.vfnmsac riscv.vfnmsub riscv.vmacc
      riscv.vmadd riscv.vnmsac riscv.vnmsub
- signature: any(vector) <- same(0) any same(0) any(int) immarg(same(2))
  attributes: nounwind
  names:
    15-16: riscv.vfmacc riscv.vfmadd riscv.vfmsac riscv.vfmsub riscv.vfnmacc riscv.vfnmadd riscv.vfnmsac riscv.vfnmsub
    15-: riscv.vmacc riscv.vmadd riscv.vnmsac riscv.vnmsub
- signature: any(vector) <- same(0) any same(0) immarg(any(int)) same(2) immarg(same(2))
  attributes: nounwind
  names:
    17-: riscv.vfmacc riscv.vfmadd riscv.vfmsac riscv.vfmsub riscv.vfnmacc riscv.vfnmadd riscv.vfnmsac riscv.vfnmsub
- signature: any(vector) <- same(0) any same(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vfmacc.mask riscv.vfmadd.mask riscv.vfmsac.mask riscv.vfmsub.mask riscv.vfnmacc.mask riscv.vfnmadd.mask
      riscv.vfnmsac.mask riscv.vfnmsub.mask riscv.vmacc.mask riscv.vmadd.mask riscv.vnmsac.mask riscv.vnmsub.mask
- signature: any(vector) <- same(0) any same(0) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    15-16: riscv.vfmacc.mask riscv.vfmadd.mask riscv.vfmsac.mask riscv.vfmsub.mask riscv.vfnmacc.mask riscv.vfnmadd.mask
      riscv.vfnmsac.mask riscv.vfnmsub.mask
    15-: riscv.vmacc.mask riscv.vmadd.mask riscv.vnmsac.mask riscv.vnmsub.mask
- signature: any(vector) <- same(0) any same(0) lanes(0,i1) immarg(any(int)) same(2) immarg(same(2))
  attributes: nounwind
  names:
    17-: riscv.vfmacc.mask riscv.vfmadd.mask riscv.vfmsac.mask riscv.vfmsub.mask riscv.vfnmacc.mask riscv.vfnmadd.mask
      riscv.vfnmsac.mask riscv.vfnmsub.mask
- signature: lane(0) <- any(float)
  attributes: nounwind
  names:
    12-: riscv.vfmv.f.s
- signature: any(float) <- same(0) lane(0) any(int)
  attributes: nounwind
  names:
    15-: riscv.vfmv.v.f
    12-: riscv.vfmv.s.f
- signature: any(float) <- lane(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vfmv.v.f
- signature: any(vector) <- same(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vfrec7 riscv.vfrsqrt7 riscv.vfsqrt riscv.vmv.v.v
    15-: riscv.vid
    12-: riscv.vmsbf riscv.vmsif riscv.vmsof
- signature: any(vector) <- same(0) same(0) immarg(any(int)) same(1)
  attributes: nounwind
  names:
    17-: riscv.vfrec7 riscv.vfsqrt
- signature: any(vector) <- same(0) same(0) lanes(0,i1) immarg(any(int)) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-: riscv.vfrec7.mask riscv.vfsqrt.mask
- signature: any(vector) <- same(0) any(vector) same(0) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vfredsum riscv.vfwredsum
    14-16: riscv.vfredusum riscv.vfwredusum
    12-16: riscv.vfredosum riscv.vfwredosum
    12-: riscv.vfredmax riscv.vfredmin riscv.vredand riscv.vredmax riscv.vredmaxu riscv.vredmin riscv.vredminu riscv.vredor
      riscv.vredsum riscv.vredxor riscv.vwredsum riscv.vwredsumu
- signature: any(vector) <- same(0) any(vector) same(0) lanes(1,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vfredsum.mask riscv.vfwredsum.mask
    14-16: riscv.vfredusum.mask riscv.vfwredusum.mask
    12-16: riscv.vfredosum.mask riscv.vfwredosum.mask
    12-: riscv.vfredmax.mask riscv.vfredmin.mask riscv.vredand.mask riscv.vredmax.mask riscv.vredmaxu.mask riscv.vredmin.mask
      riscv.vredminu.mask riscv.vredor.mask riscv.vredsum.mask riscv.vredxor.mask riscv.vwredsum.mask riscv.vwredsumu.mask
- signature: any(vector) <- same(0) any(vector) same(0) immarg(any(int)) same(2)
  attributes: nounwind
  names:
    17-: riscv.vfredosum riscv.vfredusum riscv.vfwredosum riscv.vfwredusum
- signature: any(vector) <- same(0) any(vector) same(0) lanes(1,i1) immarg(any(int)) same(2)
  attributes: nounwind
  names:
    17-: riscv.vfredosum.mask riscv.vfredusum.mask riscv.vfwredosum.mask riscv.vfwredusum.mask
- signature: any(vector) <- any(vector) any any(int)
  attributes: nounwind
  names:
    12-14: riscv.vfwadd riscv.vfwmul riscv.vfwsub riscv.vnclip riscv.vnclipu riscv.vnsra riscv.vnsrl riscv.vwadd riscv.vwaddu
      riscv.vwmul riscv.vwmulsu riscv.vwmulu riscv.vwsub riscv.vwsubu
- signature: any(vector) <- same(0) any(vector) any any(int)
  attributes: nounwind
  names:
    15-16: riscv.vfwadd riscv.vfwmul riscv.vfwsub riscv.vnclip riscv.vnclipu
    18-: riscv.vwsll
    15-: riscv.vnsra riscv.vnsrl riscv.vwadd riscv.vwaddu riscv.vwmul riscv.vwmulsu riscv.vwmulu riscv.vwsub riscv.vwsubu
- signature: any(vector) <- same(0) any(vector) any immarg(any(int)) same(3)
  attributes: nounwind
  names:
    17-: riscv.vfwadd riscv.vfwmul riscv.vfwsub riscv.vnclip riscv.vnclipu
- signature: any(vector) <- same(0) any(vector) any lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vfwadd.mask riscv.vfwmul.mask riscv.vfwsub.mask riscv.vnclip.mask riscv.vnclipu.mask riscv.vnsra.mask
      riscv.vnsrl.mask riscv.vwadd.mask riscv.vwaddu.mask riscv.vwmul.mask riscv.vwmulsu.mask riscv.vwmulu.mask
      riscv.vwsub.mask riscv.vwsubu.mask
- signature: any(vector) <- same(0) any(vector) any lanes(0,i1) any(int) immarg(same(3))
  attributes: nounwind
  names:
    14-16: riscv.vfwadd.mask riscv.vfwmul.mask riscv.vfwsub.mask riscv.vnclip.mask riscv.vnclipu.mask
    22: riscv.vqdot.mask riscv.vqdotsu.mask riscv.vqdotu.mask
    18-: riscv.vwsll.mask
    14-: riscv.vnsra.mask riscv.vnsrl.mask riscv.vwadd.mask riscv.vwaddu.mask riscv.vwmul.mask riscv.vwmulsu.mask
      riscv.vwmulu.mask riscv.vwsub.mask riscv.vwsubu.mask
- signature: any(vector) <- same(0) any(vector) any lanes(0,i1) immarg(any(int)) same(3) immarg(same(3))
  attributes: nounwind
  names:
    17-: riscv.vfwadd.mask riscv.vfwmul.mask riscv.vfwsub.mask riscv.vnclip.mask riscv.vnclipu.mask
- signature: any(vector) <- same(0) any any(vector) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vfwmacc riscv.vfwmsac riscv.vfwnmacc riscv.vfwnmsac riscv.vwmacc riscv.vwmaccsu riscv.vwmaccu riscv.vwmaccus
- signature: any(vector) <- same(0) any any(vector) immarg(any(int)) same(3) immarg(same(3))
  attributes: nounwind
  names:
    18-: riscv.vfwmaccbf16
    17-: riscv.vfwmacc riscv.vfwmsac riscv.vfwnmacc riscv.vfwnmsac
- signature: any(vector) <- same(0) any any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vfwmacc.mask riscv.vfwmsac.mask riscv.vfwnmacc.mask riscv.vfwnmsac.mask riscv.vwmacc.mask riscv.vwmaccsu.mask
      riscv.vwmaccu.mask riscv.vwmaccus.mask
- signature: any(vector) <- same(0) any any(vector) lanes(0,i1) immarg(any(int)) same(3) immarg(same(3))
  attributes: nounwind
  names:
    18-: riscv.vfwmaccbf16.mask
    17-: riscv.vfwmacc.mask riscv.vfwmsac.mask riscv.vfwnmacc.mask riscv.vfwnmsac.mask
- signature: any(vector) <- any(int)
  attributes: nounwind
  names:
    12-14: riscv.vid
    12-: riscv.vmclr riscv.vmset
- signature: any(vector) <- same(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vid.mask
    15-: riscv.viota
- signature: any(vector) <- same(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    15-: riscv.vid.mask
- signature: any(vector) <- lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-14: riscv.viota
- signature: any(vector) <- same(0) lanes(0,i1) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-14: riscv.viota.mask
- signature: any(vector) <- same(0) lanes(0,i1) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    15-: riscv.viota.mask
- signature: any(vector) <- ptr(0,same(0)) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vle riscv.vle1
    14-16: riscv.vlm
- signature: any(vector) <- same(0) ptr(0,same(0)) any(int)
  attributes: nounwind
  names:
    14-16: riscv.vle
- signature: any(vector) <- same(0) ptr any(int)
  attributes: nounwind
  names:
    17-20: riscv.vle
- signature: any(vector) <- same(0) ptr(0,same(0)) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vle.mask
- signature: any(vector) <- same(0) ptr(0,same(0)) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vle.mask
- signature: any(vector) <- same(0) ptr lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    17-20: riscv.vle.mask
- signature: struct(any(vector),any(int)) <- ptr(0,same(0)) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vleff
- signature: struct(any(vector),any(int)) <- same(0) ptr(0,same(0)) same(1)
  attributes: nounwind
  names:
    14-16: riscv.vleff
- signature: struct(any(vector),any(int)) <- same(0) ptr same(1)
  attributes: nounwind
  names:
    17-20: riscv.vleff
- signature: struct(any(vector),any(int)) <- same(0) any(pointer,scalar) same(1)
  attributes: nounwind
  names:
    21-: riscv.vleff
- signature: struct(any(vector),any(int)) <- same(0) ptr(0,same(0)) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vleff.mask
- signature: struct(any(vector),any(int)) <- same(0) ptr(0,same(0)) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vleff.mask
- signature: struct(any(vector),any(int)) <- same(0) ptr lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-20: riscv.vleff.mask
- signature: struct(any(vector),any(int)) <- same(0) any(pointer,scalar) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    21-: riscv.vleff.mask
- signature: any(vector) <- ptr any(int)
  attributes: nounwind
  names:
    17-20: riscv.vlm
- signature: any(vector) <- any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    21-: riscv.vlm
- signature: any(vector) <- ptr(0,same(0)) any(vector) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vloxei riscv.vluxei
- signature: any(vector) <- same(0) ptr(0,same(0)) any(vector) any(int)
  attributes: nounwind
  names:
    14-16: riscv.vloxei riscv.vluxei
- signature: any(vector) <- same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-20: riscv.vloxei riscv.vluxei
- signature: any(vector) <- same(0) any(pointer,scalar) any(vector) any(int)
  attributes: nounwind
  names:
    21-: riscv.vloxei riscv.vluxei
- signature: any(vector) <- same(0) ptr(0,same(0)) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vloxei.mask riscv.vluxei.mask
- signature: any(vector) <- same(0) ptr(0,same(0)) any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-16: riscv.vloxei.mask riscv.vluxei.mask
- signature: any(vector) <- same(0) ptr any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    17-20: riscv.vloxei.mask riscv.vluxei.mask
- signature: any(vector) <- same(0) any(pointer,scalar) any(vector) lanes(0,i1) any(int) immarg(same(3))
  attributes: nounwind
  names:
    21-: riscv.vloxei.mask riscv.vluxei.mask
- signature: struct(any(vector),same(0)) <- tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vloxseg2 riscv.vluxseg2
- signature: struct(any(vector),same(0)) <- same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vloxseg2 riscv.vluxseg2
- signature: struct(any(vector),same(0)) <- same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vloxseg2 riscv.vluxseg2
- signature: any <- same(0) ptr any(vector) any(int) immarg(same(2))
  attributes: nounwind
  names:
    20: riscv.vloxseg2 riscv.vloxseg3 riscv.vloxseg4 riscv.vloxseg5 riscv.vloxseg6 riscv.vloxseg7 riscv.vloxseg8 riscv.vluxseg2
      riscv.vluxseg3 riscv.vluxseg4 riscv.vluxseg5 riscv.vluxseg6 riscv.vluxseg7 riscv.vluxseg8
- signature: any <- same(0) any(pointer,scalar) any(vector) any(int) immarg(same(3))
  attributes: nounwind
  names:
    21-: riscv.vloxseg2 riscv.vloxseg3 riscv.vloxseg4 riscv.vloxseg5 riscv.vloxseg6 riscv.vloxseg7 riscv.vloxseg8 riscv.vluxseg2
      riscv.vluxseg3 riscv.vluxseg4 riscv.vluxseg5 riscv.vluxseg6 riscv.vluxseg7 riscv.vluxseg8
- signature: struct(any(vector),same(0)) <- same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vloxseg2.mask riscv.vluxseg2.mask
- signature: struct(any(vector),same(0)) <- same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-16: riscv.vloxseg2.mask riscv.vluxseg2.mask
- signature: struct(any(vector),same(0)) <- same(0) same(0) ptr any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    17-19: riscv.vloxseg2.mask riscv.vluxseg2.mask
- signature: any <- same(0) ptr any(vector) any(vector) any(int) immarg(same(3)) immarg(same(3))
  attributes: nounwind
  names:
    20: riscv.vloxseg2.mask riscv.vloxseg3.mask riscv.vloxseg4.mask riscv.vloxseg5.mask riscv.vloxseg6.mask riscv.vloxseg7.mask
      riscv.vloxseg8.mask riscv.vluxseg2.mask riscv.vluxseg3.mask riscv.vluxseg4.mask riscv.vluxseg5.mask riscv.vluxseg6.mask
      riscv.vluxseg7.mask riscv.vluxseg8.mask
- signature: any <- same(0) any(pointer,scalar) any(vector) any(vector) any(int) immarg(same(4)) immarg(same(4))
  attributes: nounwind
  names:
    21-: riscv.vloxseg2.mask riscv.vloxseg3.mask riscv.vloxseg4.mask riscv.vloxseg5.mask riscv.vloxseg6.mask riscv.vloxseg7.mask
      riscv.vloxseg8.mask riscv.vluxseg2.mask riscv.vluxseg3.mask riscv.vluxseg4.mask riscv.vluxseg5.mask riscv.vluxseg6.mask
      riscv.vluxseg7.mask riscv.vluxseg8.mask
- signature: struct(any(vector),same(0),same(0)) <- tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vloxseg3 riscv.vluxseg3
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vloxseg3 riscv.vluxseg3
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vloxseg3 riscv.vluxseg3
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vloxseg3.mask riscv.vluxseg3.mask
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-16: riscv.vloxseg3.mask riscv.vluxseg3.mask
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    17-19: riscv.vloxseg3.mask riscv.vluxseg3.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vloxseg4 riscv.vluxseg4
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vloxseg4 riscv.vluxseg4
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vloxseg4 riscv.vluxseg4
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vloxseg4.mask riscv.vluxseg4.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-16: riscv.vloxseg4.mask riscv.vluxseg4.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    17-19: riscv.vloxseg4.mask riscv.vluxseg4.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vloxseg5 riscv.vluxseg5
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vloxseg5 riscv.vluxseg5
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vloxseg5 riscv.vluxseg5
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vloxseg5.mask riscv.vluxseg5.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-16: riscv.vloxseg5.mask riscv.vluxseg5.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    17-19: riscv.vloxseg5.mask riscv.vluxseg5.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vloxseg6 riscv.vluxseg6
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vloxseg6 riscv.vluxseg6
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vloxseg6 riscv.vluxseg6
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vloxseg6.mask riscv.vluxseg6.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-16: riscv.vloxseg6.mask riscv.vluxseg6.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    17-19: riscv.vloxseg6.mask riscv.vluxseg6.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vloxseg7 riscv.vluxseg7
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vloxseg7 riscv.vluxseg7
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vloxseg7 riscv.vluxseg7
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vloxseg7.mask riscv.vluxseg7.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-16: riscv.vloxseg7.mask riscv.vluxseg7.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    17-19: riscv.vloxseg7.mask riscv.vluxseg7.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vloxseg8 riscv.vluxseg8
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vloxseg8 riscv.vluxseg8
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vloxseg8 riscv.vluxseg8
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vloxseg8.mask riscv.vluxseg8.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-16: riscv.vloxseg8.mask riscv.vluxseg8.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    17-19: riscv.vloxseg8.mask riscv.vluxseg8.mask
- signature: any(vector) <- ptr(0,same(0)) any(int) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlse
- signature: any(vector) <- same(0) ptr(0,same(0)) any(int) same(1)
  attributes: nounwind
  names:
    14-16: riscv.vlse
- signature: any(vector) <- same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-20: riscv.vlse
- signature: any(vector) <- same(0) any(pointer,scalar) any(int) same(2)
  attributes: nounwind
  names:
    21-: riscv.vlse
- signature: any(vector) <- same(0) ptr(0,same(0)) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlse.mask
- signature: any(vector) <- same(0) ptr(0,same(0)) any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlse.mask
- signature: any(vector) <- same(0) ptr any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-20: riscv.vlse.mask
- signature: any(vector) <- same(0) any(pointer,scalar) any(int) lanes(0,i1) same(2) immarg(same(2))
  attributes: nounwind
  names:
    21-: riscv.vlse.mask
- signature: struct(any(vector),same(0)) <- tolane(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vlseg2
- signature: struct(any(vector),same(0)) <- same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vlseg2
- signature: struct(any(vector),same(0)) <- same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vlseg2
- signature: any <- same(0) ptr any(int) immarg(same(1))
  attributes: nounwind
  names:
    20: riscv.vlseg2 riscv.vlseg3 riscv.vlseg4 riscv.vlseg5 riscv.vlseg6 riscv.vlseg7 riscv.vlseg8
- signature: any <- same(0) any(pointer,scalar) any(int) immarg(same(2))
  attributes: nounwind
  names:
    21-: riscv.vlseg2 riscv.vlseg3 riscv.vlseg4 riscv.vlseg5 riscv.vlseg6 riscv.vlseg7 riscv.vlseg8
- signature: struct(any(vector),same(0)) <- same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vlseg2.mask
- signature: struct(any(vector),same(0)) <- same(0) same(0) tolane(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg2.mask
- signature: struct(any(vector),same(0)) <- same(0) same(0) ptr lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg2.mask
- signature: any <- same(0) ptr any(vector) any(int) immarg(same(2)) immarg(same(2))
  attributes: nounwind
  names:
    20: riscv.vlseg2.mask riscv.vlseg3.mask riscv.vlseg4.mask riscv.vlseg5.mask riscv.vlseg6.mask riscv.vlseg7.mask
      riscv.vlseg8.mask
- signature: any <- same(0) any(pointer,scalar) any(vector) any(int) immarg(same(3)) immarg(same(3))
  attributes: nounwind
  names:
    21-: riscv.vlseg2.mask riscv.vlseg3.mask riscv.vlseg4.mask riscv.vlseg5.mask riscv.vlseg6.mask riscv.vlseg7.mask
      riscv.vlseg8.mask
- signature: struct(any(vector),same(0),any(int)) <- tolane(0) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlseg2ff
- signature: struct(any(vector),same(0),any(int)) <- same(0) same(0) tolane(0) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlseg2ff
- signature: struct(any(vector),same(0),any(int)) <- same(0) same(0) ptr same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlseg2ff
- signature: struct(any,any(int)) <- same(0) ptr same(1) immarg(same(1))
  attributes: nounwind
  names:
    20: riscv.vlseg2ff riscv.vlseg3ff riscv.vlseg4ff riscv.vlseg5ff riscv.vlseg6ff riscv.vlseg7ff riscv.vlseg8ff
- signature: struct(any,any(int)) <- same(0) any(pointer,scalar) same(1) immarg(same(1))
  attributes: nounwind
  names:
    21-: riscv.vlseg2ff riscv.vlseg3ff riscv.vlseg4ff riscv.vlseg5ff riscv.vlseg6ff riscv.vlseg7ff riscv.vlseg8ff
- signature: struct(any(vector),same(0),any(int)) <- same(0) same(0) tolane(0) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlseg2ff.mask
- signature: struct(any(vector),same(0),any(int)) <- same(0) same(0) tolane(0) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg2ff.mask
- signature: struct(any(vector),same(0),any(int)) <- same(0) same(0) ptr lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg2ff.mask
- signature: struct(any,any(int)) <- same(0) ptr any(vector) same(1) immarg(same(1)) immarg(same(1))
  attributes: nounwind
  names:
    20: riscv.vlseg2ff.mask riscv.vlseg3ff.mask riscv.vlseg4ff.mask riscv.vlseg5ff.mask riscv.vlseg6ff.mask riscv.vlseg7ff.mask
      riscv.vlseg8ff.mask
- signature: struct(any,any(int)) <- same(0) any(pointer,scalar) any(vector) same(1) immarg(same(1)) immarg(same(1))
  attributes: nounwind
  names:
    21-: riscv.vlseg2ff.mask riscv.vlseg3ff.mask riscv.vlseg4ff.mask riscv.vlseg5ff.mask riscv.vlseg6ff.mask riscv.vlseg7ff.mask
      riscv.vlseg8ff.mask
- signature: struct(any(vector),same(0),same(0)) <- tolane(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vlseg3
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vlseg3
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vlseg3
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vlseg3.mask
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg3.mask
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) ptr lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg3.mask
- signature: struct(any(vector),same(0),same(0),any(int)) <- tolane(0) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlseg3ff
- signature: struct(any(vector),same(0),same(0),any(int)) <- same(0) same(0) same(0) tolane(0) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlseg3ff
- signature: struct(any(vector),same(0),same(0),any(int)) <- same(0) same(0) same(0) ptr same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlseg3ff
- signature: struct(any(vector),same(0),same(0),any(int)) <- same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlseg3ff.mask
- signature: struct(any(vector),same(0),same(0),any(int)) <- same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg3ff.mask
- signature: struct(any(vector),same(0),same(0),any(int)) <- same(0) same(0) same(0) ptr lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg3ff.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- tolane(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vlseg4
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vlseg4
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vlseg4
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vlseg4.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg4.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) ptr lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg4.mask
- signature: struct(any(vector),same(0),same(0),same(0),any(int)) <- tolane(0) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlseg4ff
- signature: struct(any(vector),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) tolane(0) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlseg4ff
- signature: struct(any(vector),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) ptr same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlseg4ff
- signature: struct(any(vector),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlseg4ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg4ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) ptr lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg4ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- tolane(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vlseg5
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vlseg5
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vlseg5
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vlseg5.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg5.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg5.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),any(int)) <- tolane(0) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlseg5ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlseg5ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) ptr same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlseg5ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlseg5ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg5ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg5ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- tolane(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vlseg6
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vlseg6
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vlseg6
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vlseg6.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg6.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg6.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),any(int)) <- tolane(0) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlseg6ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlseg6ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) ptr same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlseg6ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlseg6ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg6ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg6ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- tolane(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vlseg7
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vlseg7
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vlseg7
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vlseg7.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg7.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg7.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- tolane(0) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlseg7ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlseg7ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlseg7ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlseg7ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg7ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg7ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- tolane(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vlseg8
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    15-16: riscv.vlseg8
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vlseg8
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vlseg8.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg8.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg8.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- tolane(0) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlseg8ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlseg8ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlseg8ff
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlseg8ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlseg8ff.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0),any(int)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlseg8ff.mask
- signature: struct(any(vector),same(0)) <- tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlsseg2
- signature: struct(any(vector),same(0)) <- same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlsseg2
- signature: struct(any(vector),same(0)) <- same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlsseg2
- signature: any <- same(0) ptr any(int) same(1) immarg(same(1))
  attributes: nounwind
  names:
    20: riscv.vlsseg2 riscv.vlsseg3 riscv.vlsseg4 riscv.vlsseg5 riscv.vlsseg6 riscv.vlsseg7 riscv.vlsseg8
- signature: any <- same(0) any(pointer,scalar) any(int) same(2) immarg(same(2))
  attributes: nounwind
  names:
    21-: riscv.vlsseg2 riscv.vlsseg3 riscv.vlsseg4 riscv.vlsseg5 riscv.vlsseg6 riscv.vlsseg7 riscv.vlsseg8
- signature: struct(any(vector),same(0)) <- same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlsseg2.mask
- signature: struct(any(vector),same(0)) <- same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlsseg2.mask
- signature: struct(any(vector),same(0)) <- same(0) same(0) ptr any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlsseg2.mask
- signature: any <- same(0) ptr any(int) any(vector) same(1) immarg(same(1)) immarg(same(1))
  attributes: nounwind
  names:
    20: riscv.vlsseg2.mask riscv.vlsseg3.mask riscv.vlsseg4.mask riscv.vlsseg5.mask riscv.vlsseg6.mask riscv.vlsseg7.mask
      riscv.vlsseg8.mask
- signature: any <- same(0) any(pointer,scalar) any(int) any(vector) same(2) immarg(same(2)) immarg(same(2))
  attributes: nounwind
  names:
    21-: riscv.vlsseg2.mask riscv.vlsseg3.mask riscv.vlsseg4.mask riscv.vlsseg5.mask riscv.vlsseg6.mask riscv.vlsseg7.mask
      riscv.vlsseg8.mask
- signature: struct(any(vector),same(0),same(0)) <- tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlsseg3
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlsseg3
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlsseg3
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlsseg3.mask
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlsseg3.mask
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlsseg3.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlsseg4
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlsseg4
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlsseg4
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlsseg4.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlsseg4.mask
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlsseg4.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlsseg5
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlsseg5
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlsseg5
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlsseg5.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlsseg5.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlsseg5.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlsseg6
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlsseg6
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlsseg6
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlsseg6.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlsseg6.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlsseg6.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlsseg7
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlsseg7
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlsseg7
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlsseg7.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlsseg7.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlsseg7.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vlsseg8
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    15-16: riscv.vlsseg8
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vlsseg8
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-13: riscv.vlsseg8.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    14-16: riscv.vlsseg8.mask
- signature: struct(any(vector),same(0),same(0),same(0),same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    17-19: riscv.vlsseg8.mask
- signature: lanes(0,i1) <- any(vector) any any(int)
  attributes: nounwind
  names:
    13-: riscv.vmsge riscv.vmsgeu
    12-: riscv.vmadc riscv.vmfeq riscv.vmfge riscv.vmfgt riscv.vmfle riscv.vmflt riscv.vmfne riscv.vmsbc riscv.vmseq riscv.vmsgt
      riscv.vmsgtu riscv.vmsle riscv.vmsleu riscv.vmslt riscv.vmsltu riscv.vmsne
- signature: lanes(0,i1) <- any(vector) any lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-: riscv.vmadc.carry.in riscv.vmsbc.borrow.in
- signature: lanes(0,i1) <- lanes(0,i1) any(vector) any lanes(0,i1) any(int)
  attributes: nounwind
  names:
    13-: riscv.vmsge.mask riscv.vmsgeu.mask
    12-: riscv.vmfeq.mask riscv.vmfge.mask riscv.vmfgt.mask riscv.vmfle.mask riscv.vmflt.mask riscv.vmfne.mask riscv.vmseq.mask
      riscv.vmsgt.mask riscv.vmsgtu.mask riscv.vmsle.mask riscv.vmsleu.mask riscv.vmslt.mask riscv.vmsltu.mask
      riscv.vmsne.mask
- signature: any(int) <- same(0) same(0) same(0) any(int)
  attributes: nounwind
  names:
    12-: riscv.vmsbf.mask riscv.vmsif.mask riscv.vmsof.mask
- signature: any(int) <- same(0) lane(0) any(int)
  attributes: nounwind
  names:
    15-: riscv.vmv.v.x
    12-: riscv.vmv.s.x
- signature: any(int) <- lane(0) any(int)
  attributes: nounwind
  names:
    12-14: riscv.vmv.v.x
- signature: lane(0) <- any(int)
  attributes: nounwind
  names:
    12-: riscv.vmv.x.s
- signature: any(vector) <- same(0) any(vector) any any(int) immarg(same(3))
  attributes: nounwind
  names:
    22: riscv.vqdot riscv.vqdotsu riscv.vqdotu
- signature: any(vector) <- same(0) any(vector) any(int) any(int) immarg(same(3))
  attributes: nounwind
  names:
    22: riscv.vqdotus
- signature: any(vector) <- same(0) any(vector) any(int) lanes(0,i1) any(int) immarg(same(3))
  attributes: nounwind
  names:
    22: riscv.vqdotus.mask
- signature: any(vector) <- same(0) ints(0) any(int)
  attributes: nounwind
  names:
    13-14: riscv.vrgather.vv
- signature: any(vector) <- same(0) same(0) ints(0) any(int)
  attributes: nounwind
  names:
    15-: riscv.vrgather.vv
- signature: any(vector) <- same(0) same(0) ints(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    13: riscv.vrgather.vv.mask
- signature: any(vector) <- same(0) same(0) ints(0) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-: riscv.vrgather.vv.mask
- signature: any(vector) <- same(0) any(int) same(1)
  attributes: nounwind
  names:
    13-14: riscv.vrgather.vx
- signature: any(vector) <- same(0) same(0) any(int) same(1)
  attributes: nounwind
  names:
    12-14: riscv.vslidedown riscv.vslideup
    15-: riscv.vrgather.vx
- signature: any(vector) <- same(0) same(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    13: riscv.vrgather.vx.mask
    12-14: riscv.vslidedown.mask riscv.vslideup.mask
- signature: any(vector) <- same(0) same(0) any(int) lanes(0,i1) same(1) immarg(same(1))
  attributes: nounwind
  names:
    15-: riscv.vslidedown.mask riscv.vslideup.mask
    14-: riscv.vrgather.vx.mask
- signature: any(vector) <- same(0) lanes(0,i16) any(int)
  attributes: nounwind
  names:
    13-14: riscv.vrgatherei16.vv
- signature: any(vector) <- same(0) same(0) lanes(0,i16) any(int)
  attributes: nounwind
  names:
    15-: riscv.vrgatherei16.vv
- signature: any(vector) <- same(0) same(0) lanes(0,i16) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    13: riscv.vrgatherei16.vv.mask
- signature: any(vector) <- same(0) same(0) lanes(0,i16) lanes(0,i1) any(int) immarg(same(1))
  attributes: nounwind
  names:
    14-: riscv.vrgatherei16.vv.mask
- signature: void <- any(vector) ptr(0,same(0)) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vse1
    14-16: riscv.vsm
    12-16: riscv.vse
- signature: void <- any(vector) ptr any(int)
  attributes: nounwind
  names:
    17-20: riscv.vse riscv.vsm
- signature: void <- any(vector) any(pointer,scalar) any(int)
  attributes: nounwind
  names:
    21-: riscv.vse riscv.vsm
- signature: void <- any(vector) ptr(0,same(0)) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vse.mask
- signature: void <- any(vector) ptr lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-20: riscv.vse.mask
- signature: void <- any(vector) any(pointer,scalar) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.vse.mask
- signature: any(int) <- immarg(same(0)) immarg(same(0))
  attributes: nounwind
  names:
    14-16: riscv.vsetvlimax.opt
    12-: riscv.vsetvlimax
- signature: any(vector) <- same(0) any(vector) lanes(1,i1) any(int)
  attributes: nounwind
  names:
    12-13: riscv.vsext.mask riscv.vzext.mask
- signature: any(vector) <- same(0) any(vector) lanes(1,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    14-: riscv.vsext.mask riscv.vzext.mask
- signature: any(vector) <- same(0) same(0) any(int) same(1) immarg(same(1))
  attributes: nounwind
  names:
    15-: riscv.vslidedown riscv.vslideup
- signature: void <- any(vector) ptr(0,same(0)) any(int) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxei riscv.vsuxei
- signature: void <- any(vector) ptr any(int) any(int)
  attributes: nounwind
  names:
    17-20: riscv.vsoxei riscv.vsuxei
- signature: void <- any(vector) any(pointer,scalar) any(int) any(int)
  attributes: nounwind
  names:
    21-: riscv.vsoxei riscv.vsuxei
- signature: void <- any(vector) ptr(0,same(0)) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxei.mask riscv.vsuxei.mask
- signature: void <- any(vector) ptr any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-20: riscv.vsoxei.mask riscv.vsuxei.mask
- signature: void <- any(vector) any(pointer,scalar) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    21-: riscv.vsoxei.mask riscv.vsuxei.mask
- signature: void <- any(vector) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg2 riscv.vsuxseg2
- signature: void <- any(vector) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg2 riscv.vsuxseg2
- signature: void <- any ptr any(vector) any(int) immarg(same(2))
  attributes: nounwind
  names:
    20: riscv.vsoxseg2 riscv.vsoxseg3 riscv.vsoxseg4 riscv.vsoxseg5 riscv.vsoxseg6 riscv.vsoxseg7 riscv.vsoxseg8
      riscv.vsseg2.mask riscv.vsseg3.mask riscv.vsseg4.mask riscv.vsseg5.mask riscv.vsseg6.mask riscv.vsseg7.mask
      riscv.vsseg8.mask riscv.vsuxseg2 riscv.vsuxseg3 riscv.vsuxseg4 riscv.vsuxseg5 riscv.vsuxseg6 riscv.vsuxseg7
      riscv.vsuxseg8
- signature: void <- any any(pointer,scalar) any(vector) any(int) immarg(same(3))
  attributes: nounwind
  names:
    21-: riscv.vsoxseg2 riscv.vsoxseg3 riscv.vsoxseg4 riscv.vsoxseg5 riscv.vsoxseg6 riscv.vsoxseg7 riscv.vsoxseg8
      riscv.vsseg2.mask riscv.vsseg3.mask riscv.vsseg4.mask riscv.vsseg5.mask riscv.vsseg6.mask riscv.vsseg7.mask
      riscv.vsseg8.mask riscv.vsuxseg2 riscv.vsuxseg3 riscv.vsuxseg4 riscv.vsuxseg5 riscv.vsuxseg6 riscv.vsuxseg7
      riscv.vsuxseg8
- signature: void <- any(vector) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg2.mask riscv.vsuxseg2.mask
- signature: void <- any(vector) same(0) ptr any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg2.mask riscv.vsuxseg2.mask
- signature: void <- any ptr any(vector) any(vector) any(int) immarg(same(3))
  attributes: nounwind
  names:
    20: riscv.vsoxseg2.mask riscv.vsoxseg3.mask riscv.vsoxseg4.mask riscv.vsoxseg5.mask riscv.vsoxseg6.mask riscv.vsoxseg7.mask
      riscv.vsoxseg8.mask riscv.vsuxseg2.mask riscv.vsuxseg3.mask riscv.vsuxseg4.mask riscv.vsuxseg5.mask riscv.vsuxseg6.mask
      riscv.vsuxseg7.mask riscv.vsuxseg8.mask
- signature: void <- any any(pointer,scalar) any(vector) any(vector) any(int) immarg(same(4))
  attributes: nounwind
  names:
    21-: riscv.vsoxseg2.mask riscv.vsoxseg3.mask riscv.vsoxseg4.mask riscv.vsoxseg5.mask riscv.vsoxseg6.mask riscv.vsoxseg7.mask
      riscv.vsoxseg8.mask riscv.vsuxseg2.mask riscv.vsuxseg3.mask riscv.vsuxseg4.mask riscv.vsuxseg5.mask riscv.vsuxseg6.mask
      riscv.vsuxseg7.mask riscv.vsuxseg8.mask
- signature: void <- any(vector) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg3 riscv.vsuxseg3
- signature: void <- any(vector) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg3 riscv.vsuxseg3
- signature: void <- any(vector) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg3.mask riscv.vsuxseg3.mask
- signature: void <- any(vector) same(0) same(0) ptr any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg3.mask riscv.vsuxseg3.mask
- signature: void <- any(vector) same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg4 riscv.vsuxseg4
- signature: void <- any(vector) same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg4 riscv.vsuxseg4
- signature: void <- any(vector) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg4.mask riscv.vsuxseg4.mask
- signature: void <- any(vector) same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg4.mask riscv.vsuxseg4.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg5 riscv.vsuxseg5
- signature: void <- any(vector) same(0) same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg5 riscv.vsuxseg5
- signature: void <- any(vector) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg5.mask riscv.vsuxseg5.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg5.mask riscv.vsuxseg5.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg6 riscv.vsuxseg6
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg6 riscv.vsuxseg6
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg6.mask riscv.vsuxseg6.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg6.mask riscv.vsuxseg6.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg7 riscv.vsuxseg7
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg7 riscv.vsuxseg7
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg7.mask riscv.vsuxseg7.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg7.mask riscv.vsuxseg7.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg8 riscv.vsuxseg8
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(vector) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg8 riscv.vsuxseg8
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsoxseg8.mask riscv.vsuxseg8.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(vector) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsoxseg8.mask riscv.vsuxseg8.mask
- signature: void <- any(vector) ptr(0,same(0)) any(int) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vsse
- signature: void <- any(vector) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-20: riscv.vsse
- signature: void <- any(vector) any(pointer,scalar) any(int) same(2)
  attributes: nounwind
  names:
    21-: riscv.vsse
- signature: void <- any(vector) ptr(0,same(0)) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vsse.mask
- signature: void <- any(vector) ptr any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    17-20: riscv.vsse.mask
- signature: void <- any(vector) any(pointer,scalar) any(int) lanes(0,i1) same(2)
  attributes: nounwind
  names:
    21-: riscv.vsse.mask
- signature: void <- any(vector) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg2
- signature: void <- any(vector) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg2
- signature: void <- any ptr any(int) immarg(same(1))
  attributes: nounwind
  names:
    20: riscv.vsseg2 riscv.vsseg3 riscv.vsseg4 riscv.vsseg5 riscv.vsseg6 riscv.vsseg7 riscv.vsseg8
- signature: void <- any any(pointer,scalar) any(int) immarg(same(2))
  attributes: nounwind
  names:
    21-: riscv.vsseg2 riscv.vsseg3 riscv.vsseg4 riscv.vsseg5 riscv.vsseg6 riscv.vsseg7 riscv.vsseg8
- signature: void <- any(vector) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg2.mask
- signature: void <- any(vector) same(0) ptr lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg2.mask
- signature: void <- any(vector) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg3
- signature: void <- any(vector) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg3
- signature: void <- any(vector) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg3.mask
- signature: void <- any(vector) same(0) same(0) ptr lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg3.mask
- signature: void <- any(vector) same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg4
- signature: void <- any(vector) same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg4
- signature: void <- any(vector) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg4.mask
- signature: void <- any(vector) same(0) same(0) same(0) ptr lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg4.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg5
- signature: void <- any(vector) same(0) same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg5
- signature: void <- any(vector) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg5.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) ptr lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg5.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg6
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg6
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg6.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg6.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg7
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg7
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg7.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg7.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg8
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg8
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) lanes(0,i1) any(int)
  attributes: nounwind
  names:
    12-16: riscv.vsseg8.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr lanes(0,i1) any(int)
  attributes: nounwind
  names:
    17-19: riscv.vsseg8.mask
- signature: void <- any(vector) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg2
- signature: void <- any(vector) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg2
- signature: void <- any ptr any(int) same(1) immarg(same(1))
  attributes: nounwind
  names:
    20: riscv.vssseg2 riscv.vssseg3 riscv.vssseg4 riscv.vssseg5 riscv.vssseg6 riscv.vssseg7 riscv.vssseg8
- signature: void <- any any(pointer,scalar) any(int) same(2) immarg(same(2))
  attributes: nounwind
  names:
    21-: riscv.vssseg2 riscv.vssseg3 riscv.vssseg4 riscv.vssseg5 riscv.vssseg6 riscv.vssseg7 riscv.vssseg8
- signature: void <- any(vector) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg2.mask
- signature: void <- any(vector) same(0) ptr any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg2.mask
- signature: void <- any ptr any(int) any(vector) same(1) immarg(same(1))
  attributes: nounwind
  names:
    20: riscv.vssseg2.mask riscv.vssseg3.mask riscv.vssseg4.mask riscv.vssseg5.mask riscv.vssseg6.mask riscv.vssseg7.mask
      riscv.vssseg8.mask
- signature: void <- any any(pointer,scalar) any(int) any(vector) same(2) immarg(same(2))
  attributes: nounwind
  names:
    21-: riscv.vssseg2.mask riscv.vssseg3.mask riscv.vssseg4.mask riscv.vssseg5.mask riscv.vssseg6.mask riscv.vssseg7.mask
      riscv.vssseg8.mask
- signature: void <- any(vector) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg3
- signature: void <- any(vector) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg3
- signature: void <- any(vector) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg3.mask
- signature: void <- any(vector) same(0) same(0) ptr any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg3.mask
- signature: void <- any(vector) same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg4
- signature: void <- any(vector) same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg4
- signature: void <- any(vector) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg4.mask
- signature: void <- any(vector) same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg4.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg5
- signature: void <- any(vector) same(0) same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg5
- signature: void <- any(vector) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg5.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg5.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg6
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg6
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg6.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg6.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg7
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg7
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg7.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg7.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg8
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg8
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) tolane(0) any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    12-16: riscv.vssseg8.mask
- signature: void <- any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0) ptr any(int) lanes(0,i1) same(1)
  attributes: nounwind
  names:
    17-19: riscv.vssseg8.mask
- signature: any(vector) <- same(0) any(vector) same(1) any(int)
  attributes: nounwind
  names:
    23-: riscv.vzip
- signature: any(vector) <- same(0) any(vector) same(1) lanes(1,i1) any(int) immarg(same(2))
  attributes: nounwind
  names:
    23-: riscv.vzip.mask
