package bitcode

import (
	"cmp"
	"slices"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/decode"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// waitingConstants holds the records of a block whose operands come after them.
// Reading each after its operands lets it be checked and folded as text is.
type waitingConstants struct {
	// list is in the order of the numbers.
	list  []waitingConstant
	ops   []uint64
	stack []int
	// parts is a buffer for the elements of one constant.
	parts []ir.Use
}

type waitingConstant struct {
	number   uint64
	place    place
	plane    decode.Constants
	from, to int
	// open says that its operands are being read.
	open bool
}

func (r *reader) constants() {
	w := &r.waiting
	w.list, w.ops, r.Current = w.list[:0], w.ops[:0], r.M.IntType(32)
	plane := r.Plane()
	r.stream.Enter()
	for r.nextRecord() {
		if r.Code == records.ConstantsSettype {
			records.ReadConstantsSettype(r.Decoder)
			r.SetCurrent()
			plane = r.Plane()
			continue
		}
		number := uint64(len(r.Values))
		r.Define(0)
		if !r.tryConstant(number, plane) {
			w.ops = append(w.ops, r.stream.Ops...)
			w.list = append(w.list, waitingConstant{number: number, place: r.place, plane: plane, from: len(w.ops) - r.Len(), to: len(w.ops)})
		}
	}
	for i := 0; i < len(w.list) && r.stream.Err() == nil; i++ {
		w.stack = append(w.stack[:0], i)
		for len(w.stack) > 0 && r.Sound() {
			r.resume(&w.list[w.stack[len(w.stack)-1]])
		}
	}
}

// resume reads the constant at the top of the stack, or puts its operands above it.
func (r *reader) resume(c *waitingConstant) {
	w := &r.waiting
	if r.Values[c.number] == 0 {
		r.place = c.place
		r.Load(c.place.code, ir.Pos(c.place.bit/8), w.ops[c.from:c.to])
	}
	if r.Values[c.number] != 0 || r.tryConstant(c.number, c.plane) {
		w.stack = w.stack[:len(w.stack)-1]
		return
	}
	c.open = true
	for _, number := range r.Missing {
		i, found := slices.BinarySearchFunc(w.list, number, func(c waitingConstant, number uint64) int { return cmp.Compare(c.number, number) })
		if !found {
			r.Failf("it uses value %d, which is never defined", number)
			return
		}
		w.stack = append(w.stack, i)
		if w.list[i].open {
			r.Fail("the constant holds itself")
		}
	}
}

// tryConstant reads the current record, and reports whether all its operands were there.
func (r *reader) tryConstant(number uint64, plane decode.Constants) bool {
	r.Resume(plane)
	uses := r.M.Uses.Len()
	id := r.constant()
	if len(r.Missing) > 0 && r.Sound() {
		r.M.Uses.Truncate(uses)
		return false
	}
	r.DefineConstant(number, id)
	return true
}

func (r *reader) valueOfKind(kind ir.ValueKind) ir.ValueID {
	return build.Plain(kind, r.Current, r.At).ID
}

// constant returns 0 if an operand is missing or the record is faulty.
func (r *reader) constant() ir.ValueID {
	d, m, t := r.Decoder, r.M, r.Current
	if !r.checkKnown() {
		return r.valueOfKind(ir.UndefValue)
	}
	v := ir.ValueData{Kind: ir.ExprValue, Type: t.ID, Pos: r.At}
	var asm decode.Asm
	switch r.Code {
	case records.ConstantsNull:
		return r.null()
	case records.ConstantsUndef:
		return r.valueOfKind(ir.UndefValue)
	case records.ConstantsPoison:
		return r.valueOfKind(ir.PoisonValue)
	case records.ConstantsInteger, records.ConstantsByte:
		value := records.ReadConstantsInteger(d)
		return r.number(m.AddInt(t.Scalar().ID, r.At, uint64(value), value < 0), t.IsInts() || t.Scalar().IsByte())
	case records.ConstantsWideInteger, records.ConstantsWideByte:
		return r.number(r.wideInteger(t.Scalar()), t.IsInts() || t.Scalar().IsByte())
	case records.ConstantsFloat:
		if !t.IsFloats() {
			return r.valueOfKind(ir.UndefValue)
		}
		return r.number(r.float(t.Scalar(), records.ReadConstantsFloat(d), r.Operand(1)), true)
	case records.ConstantsString, records.ConstantsCstring:
		return r.characters()
	case records.ConstantsData:
		return r.data()
	case records.ConstantsAggregate:
		return r.aggregate()
	case records.ConstantsBlockaddress:
		return r.blockAddress()
	case records.ConstantsDsoLocalEquivalent, records.ConstantsNoCfi:
		v.Kind = ir.NoCFIValue
		if r.Code == records.ConstantsDsoLocalEquivalent {
			v.Kind = ir.EquivalentValue
		}
		r.Begin(&v, 0)
		global := records.ReadConstantsNoCfi(d)
		v.Type = global.Type().ID
		r.Push(global)
		if global.Exists() && !global.IsGlobal() {
			r.Failf("%v is not a global", global)
		}
	case records.ConstantsPtrauth, records.ConstantsPtrauthDeactivation:
		v.Kind = ir.PtrAuthValue
		r.Begin(&v, 0)
		for r.Left() > 0 || m.Uses.Len()-v.First < 4 {
			r.Push(r.Constant(m.Type(0)))
		}
	default:
		if records.DecodeConstantsAsm(d, &asm) {
			if code := records.UpgradeAsm(m, m.Text(asm.Text)); code != m.Text(asm.Text) {
				asm.Text = m.AddText(code)
			}
			v.SetAsm(ir.Asm{
				Signature: asm.Signature.ID, Text: asm.Text, Constraints: asm.Constraints,
				SideEffect: asm.SideEffect, AlignStack: asm.AlignStack, IntelDialect: asm.IntelDialect, Unwinds: asm.Unwinds,
			})
			return m.AddValue(v)
		}
		records.DecodeConstantsOperation(d, &v)
		if v.Op == op.None {
			// LLVM looks at no operand of an unknown operation.
			r.Missing = r.Missing[:0]
			return r.valueOfKind(ir.UndefValue)
		}
	}
	if len(r.Missing) > 0 || !r.Sound() {
		return 0
	}
	r.Commit(&v, m.Values.Len())
	made := m.Value(m.AddValue(v))
	if made.Kind() != ir.ExprValue {
		return made.ID
	}
	if result := view.ResultType(made); result.Exists() {
		made.Data().Type = result.ID
	}
	return r.noteExpansion(build.Fold(made))
}

func (r *reader) aggregate() ir.ValueID {
	t := r.Current
	if !t.IsAggregate() && !t.IsVector() {
		return r.valueOfKind(ir.UndefValue)
	}
	if build.PartCount(t) != uint64(r.Len()) {
		r.Failf("%v cannot have %s", t, diag.Count(r.Len(), "element"))
	}
	parts := r.waiting.parts[:0]
	for i := range r.Len() {
		parts = append(parts, ir.Use{Value: r.Constant(build.PartType(t, i)).ID})
	}
	r.waiting.parts = parts
	if len(r.Missing) > 0 {
		return 0
	}
	return r.noteExpansion(r.M.Value(r.M.AddAggregate(t.ID, r.At, parts)))
}
