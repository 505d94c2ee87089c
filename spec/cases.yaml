# How the tables of casts and attributes become conformance cases. docs/ci.md has the result.

# Each cast is tried between each two of these.
cast-types:
  - {type: i1, scalar: integer, bits: 1}
  - {type: i32, scalar: integer, bits: 32}
  - {type: i64, scalar: integer, bits: 64}
  - {type: b64, scalar: byte, bits: 64}
  - {type: half}
  - {type: bfloat}
  - {type: float}
  - {type: double}
  - {type: x86_fp80}
  - {type: fp128}
  - {type: ppc_fp128}
  - {type: x86_mmx}
  - {type: x86_amx}
  - {type: ptr<i8>, scalar: pointer}
  - {type: "ptr<i8, 1>", scalar: pointer, space: 1}
  - {type: <2 x i32>, scalar: integer, bits: 32, lanes: 2}
  - {type: <4 x i32>, scalar: integer, bits: 32, lanes: 4}
  - {type: <2 x i64>, scalar: integer, bits: 64, lanes: 2}
  - {type: <2 x float>, scalar: float, lanes: 2}
  - {type: <1 x ptr<i8>>, scalar: pointer, lanes: 1}
  - {type: <2 x ptr<i8>>, scalar: pointer, lanes: 2}
  - {type: "<2 x ptr<i8, 1>>", scalar: pointer, space: 1, lanes: 2}
  - {type: <vscale x 2 x i32>, scalar: integer, bits: 32, lanes: 2, scalable: true}
  - {type: <vscale x 2 x double>, scalar: double, lanes: 2, scalable: true}
  - {type: <vscale x 2 x ptr<i8>>, scalar: pointer, lanes: 2, scalable: true}
  - {type: "{ i64 }", scalar: struct}
  - {type: target("spirv.Image"), scalar: target}

# Each attribute is tried on each of these, and each constant cast between each two. They
# suit the samples of attributes.yaml and the rules on what is inside a type.
common-types:
  - {type: ptr<ptr<i8>>, scalar: pointer}
  - {type: i32, scalar: integer, bits: 32}
  - {type: b32, scalar: byte, bits: 32}
  - {type: double}
  - {type: <2 x ptr<i8>>, scalar: pointer, lanes: 2}
  - {type: <2 x i32>, scalar: integer, bits: 32, lanes: 2}
  - {type: <2 x float>, scalar: float, lanes: 2}
  - {type: "[2 x float]", scalar: array}
  - {type: "{ float, float }", scalar: struct}
  - {type: void}

# The argument of an attribute that takes a type.
pointee: ptr<i8>

instruction: |
  define void @f() {
    %r = $op $from undef to $to
    ret void
  }
constant: |
  define $to @f() {
    ret $to $op ($from undef to $to)
  }

# The modules that hold an attribute. Each is for `only` some keywords, or for all `except`
# those that a rule asks more of there. The first for each position takes the other cases too.
hosts:
  - on: function
    except: builtin
    module: |
      declare void @f(i32) unnamed_addr $attribute
  - on: function
    except: [builtin, align, alignstack]
    module: |
      define void @f(i32) unnamed_addr #0 {
        ret void
      }
      attributes #0 = { $attribute }
  - on: function
    except: [align, denormal_fpenv, jumptable, preallocated, speculatable]
    module: |
      declare void @g(i32)
      define void @f() {
        call void @g(i32 0) $attribute
        ret void
      }
  - on: param
    except: [elementtype, immarg, returned]
    module: |
      declare void @f($type $attribute)
  - on: param
    except: [elementtype, immarg, preallocated, returned, swifterror]
    module: |
      declare void @g($type)
      define void @f($type %a) {
        call void @g($type $attribute %a)
        ret void
      }
  - on: param
    only: returned
    module: |
      declare $type @f($type $attribute)
  - on: param
    only: immarg
    module: |
      declare void @llvm.own($type $attribute)
  - on: param
    only: elementtype
    module: |
      declare void @llvm.own($type)
      define void @f($type %a) {
        call void @llvm.own($type $attribute %a)
        ret void
      }
  - on: return
    except: elementtype
    module: |
      declare $attribute $type @f()
  - on: return
    module: |
      declare $type @g()
      define void @f() {
        call $attribute $type @g()
        ret void
      }
