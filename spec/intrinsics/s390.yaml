# Written by gen/import; docs/spec.md describes the notation.
- signature: i64 <- i64 i64
  attributes: nounwind
  names:
    20-: s390.bdepg s390.bextg
- signature: i32 <-
  attributes: nounwind
  names:
    all: s390.efpc s390.etnd s390.tend
- signature: i32 <- ptr i32
  attributes: nounwind
  names:
    -8: s390.lcbb
    all: s390.tbegin s390.tbegin.nofloat
- signature: i32 <- ptr immarg(i32)
  attributes: nounwind
  names:
    9-: s390.lcbb
- signature: void <- i64 ptr(0,i64)
  attributes: nounwind
  names:
    -16: s390.ntstg
- signature: void <- i64 ptr
  attributes: nounwind
  names:
    17-: s390.ntstg
- signature: void <- i32
  attributes: nounwind
  names:
    all: s390.ppa.txassist s390.sfpc
- signature: void <- i64
  attributes: noreturn
  names:
    all: s390.tabort
- signature: void <- ptr i32
  attributes: nounwind
  names:
    all: s390.tbeginc
- signature: i32 <- any(float) i64
  attributes: nounwind
  names:
    all: s390.tdc
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    -17: s390.vaccq s390.vaq s390.verllvb s390.vscbiq s390.vsq
    all: s390.vaccb s390.vavgb s390.vavglb s390.vfeeb s390.vfeezb s390.vfeneb s390.vfenezb s390.vmhb s390.vmlhb s390.vscbib
      s390.vsl s390.vslb s390.vsra s390.vsrab s390.vsrl s390.vsrlb
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    -17: s390.vacccq s390.vacq s390.vsbcbiq s390.vsbiq
    all: s390.vmahb s390.vmalhb s390.vperm
- signature: i128 <- i128 i128 i128
  attributes: nounwind
  names:
    20-: s390.vmahq s390.vmalhq
    18-: s390.vacccq s390.vacq s390.vsbcbiq s390.vsbiq
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    -17: s390.verllvf
    all: s390.vaccf s390.vavgf s390.vavglf s390.vcksm s390.vfeef s390.vfeezf s390.vfenef s390.vfenezf s390.vmhf s390.vmlhf
      s390.vscbif
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    -17: s390.verllvg
    20-: s390.vmhg s390.vmlhg
    all: s390.vaccg s390.vavgg s390.vavglg s390.vscbig
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    -17: s390.verllvh
    all: s390.vacch s390.vavgh s390.vavglh s390.vfeeh s390.vfeezh s390.vfeneh s390.vfenezh s390.vmhh s390.vmlhh s390.vscbih
- signature: i128 <- i128 i128
  attributes: nounwind
  names:
    20-: s390.vavglq s390.vavgq s390.vmhq s390.vmlhq
    18-: s390.vaccq s390.vaq s390.vscbiq s390.vsq
- signature: vec(2,i64) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: s390.vbperm
- signature: struct(vec(16,i8),i32) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: s390.vceqbs s390.vchbs s390.vchlbs s390.vfeebs s390.vfeezbs s390.vfenebs s390.vfenezbs
- signature: struct(vec(4,i32),i32) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: s390.vceqfs s390.vchfs s390.vchlfs s390.vfeefs s390.vfeezfs s390.vfenefs s390.vfenezfs
- signature: struct(vec(2,i64),i32) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: s390.vceqgs s390.vchgs s390.vchlgs
- signature: struct(vec(8,i16),i32) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: s390.vceqhs s390.vchhs s390.vchlhs s390.vfeehs s390.vfeezhs s390.vfenehs s390.vfenezhs
- signature: struct(i128,i32) <- i128 i128
  attributes: nounwind
  names:
    20-: s390.vceqqs s390.vchlqs s390.vchqs
- signature: vec(8,i16) <- vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    13-: s390.vcfn s390.vcnf
- signature: vec(4,float) <- vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    13-: s390.vclfnhs s390.vclfnls
- signature: vec(8,i16) <- vec(4,float) vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    13-: s390.vcrnfs
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) vec(16,i8) i32
  attributes: nounwind
  names:
    -8: s390.verimb s390.vstrcb s390.vstrczb
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: s390.veval
    9-: s390.verimb s390.vstrcb s390.vstrczb
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    -8: s390.verimf s390.vstrcf s390.vstrczf
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.verimf s390.vstrcf s390.vstrczf
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    -8: s390.verimg
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.verimg
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) vec(8,i16) i32
  attributes: nounwind
  names:
    -8: s390.verimh s390.vstrch s390.vstrczh
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.verimh s390.vstrch s390.vstrczh
- signature: vec(16,i8) <- vec(16,i8) i32
  attributes: nounwind
  names:
    -17: s390.verllb
- signature: vec(4,i32) <- vec(4,i32) i32
  attributes: nounwind
  names:
    -17: s390.verllf
- signature: vec(2,i64) <- vec(2,i64) i32
  attributes: nounwind
  names:
    -17: s390.verllg
- signature: vec(8,i16) <- vec(8,i16) i32
  attributes: nounwind
  names:
    -17: s390.verllh
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) i32
  attributes: nounwind
  names:
    -8: s390.vfaeb s390.vfaezb s390.vsldb
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vfaeb s390.vfaezb s390.vsld s390.vsldb s390.vsrd
- signature: struct(vec(16,i8),i32) <- vec(16,i8) vec(16,i8) i32
  attributes: nounwind
  names:
    -8: s390.vfaebs s390.vfaezbs
- signature: struct(vec(16,i8),i32) <- vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vfaebs s390.vfaezbs
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    -8: s390.vfaef s390.vfaezf
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vfaef s390.vfaezf
- signature: struct(vec(4,i32),i32) <- vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    -8: s390.vfaefs s390.vfaezfs
- signature: struct(vec(4,i32),i32) <- vec(4,i32) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vfaefs s390.vfaezfs
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) i32
  attributes: nounwind
  names:
    -8: s390.vfaeh s390.vfaezh
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vfaeh s390.vfaezh
- signature: struct(vec(8,i16),i32) <- vec(8,i16) vec(8,i16) i32
  attributes: nounwind
  names:
    -8: s390.vfaehs s390.vfaezhs
- signature: struct(vec(8,i16),i32) <- vec(8,i16) vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vfaehs s390.vfaezhs
- signature: struct(vec(2,i64),i32) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: s390.vfcedbs s390.vfchdbs s390.vfchedbs
- signature: struct(vec(4,i32),i32) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: s390.vfcesbs s390.vfchesbs s390.vfchsbs
- signature: vec(2,double) <- vec(2,double) i32 i32
  attributes: nounwind
  names:
    -8: s390.vfidb
- signature: vec(2,double) <- vec(2,double) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vfidb
- signature: vec(4,float) <- vec(4,float) i32 i32
  attributes: nounwind
  names:
    -8: s390.vfisb
- signature: vec(4,float) <- vec(4,float) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vfisb
- signature: vec(2,double) <- vec(2,double) vec(2,double) i32
  attributes: nounwind
  names:
    -8: s390.vfmaxdb s390.vfmindb
- signature: vec(2,double) <- vec(2,double) vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vfmaxdb s390.vfmindb
- signature: vec(4,float) <- vec(4,float) vec(4,float) i32
  attributes: nounwind
  names:
    -8: s390.vfmaxsb s390.vfminsb
- signature: vec(4,float) <- vec(4,float) vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vfmaxsb s390.vfminsb
- signature: struct(vec(2,i64),i32) <- vec(2,double) i32
  attributes: nounwind
  names:
    -8: s390.vftcidb
- signature: struct(vec(2,i64),i32) <- vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vftcidb
- signature: struct(vec(4,i32),i32) <- vec(4,float) i32
  attributes: nounwind
  names:
    -8: s390.vftcisb
- signature: struct(vec(4,i32),i32) <- vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vftcisb
- signature: vec(16,i8) <- vec(8,i16)
  attributes: nounwind
  names:
    20-: s390.vgemb
- signature: vec(4,i32) <- vec(16,i8)
  attributes: nounwind
  names:
    20-: s390.vgemf
- signature: vec(2,i64) <- vec(16,i8)
  attributes: nounwind
  names:
    20-: s390.vgemg
- signature: vec(8,i16) <- vec(16,i8)
  attributes: nounwind
  names:
    20-: s390.vgemh
    all: s390.vuphb s390.vuplb s390.vuplhb s390.vupllb
- signature: i128 <- vec(16,i8)
  attributes: nounwind
  names:
    20-: s390.vgemq
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8) vec(8,i16)
  attributes: nounwind
  names:
    all: s390.vgfmab s390.vmaeb s390.vmaleb s390.vmalob s390.vmaob
- signature: vec(2,i64) <- vec(4,i32) vec(4,i32) vec(2,i64)
  attributes: nounwind
  names:
    all: s390.vgfmaf s390.vmaef s390.vmalef s390.vmalof s390.vmaof
- signature: vec(16,i8) <- vec(2,i64) vec(2,i64) vec(16,i8)
  attributes: nounwind
  names:
    -17: s390.vgfmag
- signature: i128 <- vec(2,i64) vec(2,i64) i128
  attributes: nounwind
  names:
    20-: s390.vmaeg s390.vmaleg s390.vmalog s390.vmaog
    18-: s390.vgfmag
- signature: vec(4,i32) <- vec(8,i16) vec(8,i16) vec(4,i32)
  attributes: nounwind
  names:
    all: s390.vgfmah s390.vmaeh s390.vmaleh s390.vmaloh s390.vmaoh
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: s390.vgfmb s390.vmeb s390.vmleb s390.vmlob s390.vmob
- signature: vec(2,i64) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: s390.vgfmf s390.vmef s390.vmlef s390.vmlof s390.vmof s390.vsumgf
- signature: vec(16,i8) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    -17: s390.vgfmg s390.vsumqg
- signature: i128 <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    20-: s390.vmeg s390.vmleg s390.vmlog s390.vmog
    18-: s390.vgfmg s390.vsumqg
- signature: vec(4,i32) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: s390.vgfmh s390.vmeh s390.vmleh s390.vmloh s390.vmoh s390.vsumh
- signature: vec(16,i8) <- vec(16,i8)
  attributes: nounwind
  names:
    all: s390.vistrb
- signature: struct(vec(16,i8),i32) <- vec(16,i8)
  attributes: nounwind
  names:
    all: s390.vistrbs
- signature: vec(4,i32) <- vec(4,i32)
  attributes: nounwind
  names:
    all: s390.vistrf
- signature: struct(vec(4,i32),i32) <- vec(4,i32)
  attributes: nounwind
  names:
    all: s390.vistrfs
- signature: vec(8,i16) <- vec(8,i16)
  attributes: nounwind
  names:
    all: s390.vistrh
- signature: struct(vec(8,i16),i32) <- vec(8,i16)
  attributes: nounwind
  names:
    all: s390.vistrhs
- signature: vec(16,i8) <- ptr i32
  attributes: nounwind
  names:
    -8: s390.vlbb
- signature: vec(16,i8) <- ptr immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vlbb
- signature: vec(16,i8) <- i32 ptr
  attributes: nounwind
  names:
    all: s390.vll s390.vlrl
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: s390.vmahf s390.vmalhf
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    20-: s390.vmahg s390.vmalhg
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: s390.vmahh s390.vmalhh
- signature: vec(16,i8) <- vec(2,i64) vec(2,i64) vec(16,i8) i32
  attributes: nounwind
  names:
    -8: s390.vmslg
- signature: vec(16,i8) <- vec(2,i64) vec(2,i64) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    9-17: s390.vmslg
- signature: i128 <- vec(2,i64) vec(2,i64) i128 immarg(i32)
  attributes: nounwind
  names:
    18-: s390.vmslg
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    -8: s390.vpdi
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vpdi
- signature: vec(8,i16) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: s390.vpklsf s390.vpksf
- signature: struct(vec(8,i16),i32) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: s390.vpklsfs s390.vpksfs
- signature: vec(4,i32) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: s390.vpklsg s390.vpksg
- signature: struct(vec(4,i32),i32) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: s390.vpklsgs s390.vpksgs
- signature: vec(16,i8) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: s390.vpklsh s390.vpksh
- signature: struct(vec(16,i8),i32) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: s390.vpklshs s390.vpkshs
- signature: void <- vec(16,i8) i32 ptr
  attributes: nounwind
  names:
    all: s390.vstl s390.vstrl
- signature: struct(vec(16,i8),i32) <- vec(16,i8) vec(16,i8) vec(16,i8) i32
  attributes: nounwind
  names:
    -8: s390.vstrcbs s390.vstrczbs
- signature: struct(vec(16,i8),i32) <- vec(16,i8) vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vstrcbs s390.vstrczbs
- signature: struct(vec(4,i32),i32) <- vec(4,i32) vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    -8: s390.vstrcfs s390.vstrczfs
- signature: struct(vec(4,i32),i32) <- vec(4,i32) vec(4,i32) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vstrcfs s390.vstrczfs
- signature: struct(vec(8,i16),i32) <- vec(8,i16) vec(8,i16) vec(8,i16) i32
  attributes: nounwind
  names:
    -8: s390.vstrchs s390.vstrczhs
- signature: struct(vec(8,i16),i32) <- vec(8,i16) vec(8,i16) vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    9-: s390.vstrchs s390.vstrczhs
- signature: struct(vec(16,i8),i32) <- vec(16,i8) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    9-: s390.vstrsb s390.vstrszb
- signature: struct(vec(16,i8),i32) <- vec(4,i32) vec(4,i32) vec(16,i8)
  attributes: nounwind
  names:
    9-: s390.vstrsf s390.vstrszf
- signature: struct(vec(16,i8),i32) <- vec(8,i16) vec(8,i16) vec(16,i8)
  attributes: nounwind
  names:
    9-: s390.vstrsh s390.vstrszh
- signature: vec(4,i32) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: s390.vsumb
- signature: vec(2,i64) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: s390.vsumgh
- signature: vec(16,i8) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    -17: s390.vsumqf
- signature: i128 <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    18-: s390.vsumqf
- signature: i32 <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: s390.vtm
- signature: vec(2,i64) <- vec(4,i32)
  attributes: nounwind
  names:
    all: s390.vuphf s390.vuplf s390.vuplhf s390.vupllf
- signature: i128 <- vec(2,i64)
  attributes: nounwind
  names:
    20-: s390.vuphg s390.vuplg s390.vuplhg s390.vupllg
- signature: vec(4,i32) <- vec(8,i16)
  attributes: nounwind
  names:
    all: s390.vuphh s390.vuplhh s390.vuplhw s390.vupllh
