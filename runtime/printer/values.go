package printer

import (
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

func (p *printer) Operand(v ir.Value) {
	p.Type(v.Type())
	p.Value(v)
}

func (p *printer) Value(v ir.Value) {
	switch kind := v.Kind(); {
	case kind == ir.InstructionValue || kind == ir.ArgumentValue || kind == ir.BlockValue:
		p.name('%', v)
	case v.IsGlobal():
		p.name('@', v)
	case kind == ir.IntValue:
		p.integer(v)
	case kind == ir.MetadataValue:
		p.Metadata(v.Metadata())
	case kind == ir.NoValue || kind == ir.UndefValue && v.IsBroken():
		p.Word("<missing>")
	case kind == ir.ForwardValue:
		p.undefined(v)
	case p.enter():
		p.constant(v)
		p.leave()
	}
}

func (p *printer) name(sigil byte, v ir.Value) {
	p.space()
	p.out = append(p.out, sigil)
	p.label(v)
}

// label writes the name or the number of a value, without a sigil.
func (p *printer) label(v ir.Value) {
	switch name := v.Data().Name; {
	case name.Len != 0:
		p.rawName(p.m.Text(name))
	case p.whole == nil:
		p.rawNumber(uint64(name.Offset))
	default:
		p.rawNumber(uint64(p.valueNumbers[v.ID]))
	}
}

// undefined writes a value that is used and never defined.
func (p *printer) undefined(v ir.Value) {
	if p.m.Bitcode || int(v.Definition().Pos()) >= len(p.m.Source) {
		p.Word("<undefined>")
		return
	}
	p.Word(p.m.Source[v.Definition().Pos():][:1])
	if v.Text() != "" {
		p.rawName(v.Text())
	} else {
		p.raw("<undefined>")
	}
}

// widestQuoted is the widest type whose integers a quote spells out.
const widestQuoted = 1024

func (p *printer) integer(v ir.Value) {
	switch t := v.Type(); {
	case t.Bits() <= 64:
		p.number(t, v.Uint(), 0)
	case p.whole == nil && t.Bits() > widestQuoted:
		p.Word("...")
	default:
		p.Word(v.Literal())
	}
}

func (p *printer) number(t ir.Type, low, high uint64) {
	p.space()
	p.out = ir.AppendNumber(p.out, t, low, high)
}

func (p *printer) keyword(kind ir.ValueKind) { p.Word(kind.Keyword()) }

func (p *printer) constant(v ir.Value) {
	switch t := v.Type(); v.Kind() {
	case ir.FloatValue:
		low, high := v.FloatBits()
		p.number(t, low, high)
	case ir.ZeroValue:
		p.zero(t)
	case ir.StringValue:
		p.characters(v.Text())
	case ir.DataValue:
		p.data(v)
	case ir.AggregateValue, ir.SplatValue:
		p.aggregate(v)
	case ir.ExprValue:
		p.expression(v)
	case ir.AsmValue:
		writers.Asm(p, p.m, v.Asm())
	case ir.BlockAddressValue:
		p.blockAddress(v)
	case ir.EquivalentValue, ir.NoCFIValue:
		p.keyword(v.Kind())
		p.Value(v.Operand(0))
	case ir.PtrAuthValue:
		p.pointerAuthentication(v)
	default:
		p.Word(v.String())
	}
}

// zero writes a zeroinitializer, which LLVM holds as a number, null or none if its type is a scalar.
func (p *printer) zero(t ir.Type) {
	switch {
	case t.IsInt() || t.IsByte() || t.IsFloat():
		p.number(t, 0, 0)
	case t.IsPointer():
		p.keyword(ir.NullValue)
	case t.IsToken():
		p.keyword(ir.NoneValue)
	default:
		p.keyword(ir.ZeroValue)
	}
}

func (p *printer) characters(text string) {
	for i := range len(text) {
		if text[i] != 0 {
			p.keyword(ir.StringValue)
			p.rawQuoted(text)
			return
		}
	}
	p.keyword(ir.ZeroValue)
}

func (p *printer) data(v ir.Value) {
	element := v.Type().Element()
	switch {
	case v.Text() == "":
		// A check does not keep the numbers.
		p.Word("[...]")
		return
	case element.Bits() == 8:
		p.characters(v.Text())
		return
	}
	p.space()
	p.open("[")
	for i := range int(v.Type().Len()) {
		p.comma(i)
		p.dataElement(element, build.DataAt(v, i))
		p.flush(flushSize)
	}
	p.Mark("]")
}

func (p *printer) dataElement(t ir.Type, bits uint64) {
	p.Type(t)
	p.number(t, bits, 0)
}

func (p *printer) aggregate(v ir.Value) {
	switch t := v.Type(); {
	case t.IsStruct():
		opening, closing := t.Braces()
		p.Word(opening)
		p.parts(v)
		p.glued = t.Count() == 0
		p.Word(closing)
	case t.IsArray() && t.Element().Bits() == 8 && !t.Element().IsVector() && !v.Operands().Find(func(part ir.Value) bool { return !part.IsNumber() }).Exists():
		text := make([]byte, v.Operands().Len())
		for i, part := range v.Operands().All() {
			text[i] = byte(part.Uint())
		}
		p.characters(string(text))
	case t.IsArray():
		p.space()
		p.open("[")
		p.parts(v)
		p.Mark("]")
	case t.IsScalableVector() || p.m.Has(release.PrintedSplats) && v.Operand(0).IsNumber() && v.Splat().Exists():
		p.splat(v.Operand(0))
	default:
		p.space()
		p.open("<")
		p.parts(v)
		p.Mark(">")
	}
}

func (p *printer) splat(lane ir.Value) {
	p.keyword(ir.SplatValue)
	p.open(" (")
	p.Operand(lane)
	p.Mark(")")
}

// parts writes the operands of an aggregate, or the one of a splat for each lane.
func (p *printer) parts(v ir.Value) {
	for i := uint64(0); i < build.PartCount(v.Type()) && p.err == nil; i++ {
		p.comma(int(i))
		switch part := v.Element(int(i)); {
		case p.inMask && part.IsUndef():
			p.Type(part.Type())
			p.undefinedMask()
		default:
			p.Operand(part)
		}
		p.flush(flushSize)
	}
}

// WriteMask writes that of a shufflevector. LLVM keeps only the numbers of its lanes, and so not which of undef and poison it was given.
func (p *printer) WriteMask(shuffle ir.Value) int {
	mask := view.ShuffleVector{Value: shuffle}.Mask()
	p.Type(mask.Type())
	switch {
	case mask.IsUndef() || mask.Kind() == ir.AggregateValue && !mask.Operands().Find(func(lane ir.Value) bool { return !lane.IsUndef() }).Exists():
		p.undefinedMask()
	case mask.Kind() == ir.AggregateValue || mask.Kind() == ir.SplatValue && mask.Type().IsFixedVector():
		p.space()
		p.open("<")
		p.inMask = true
		p.parts(mask)
		p.inMask = false
		p.Mark(">")
	default:
		p.Value(mask)
	}
	return 0
}

func (p *printer) undefinedMask() {
	if p.m.Has(release.PrintedPoisonMasks) {
		p.keyword(ir.PoisonValue)
	} else {
		p.keyword(ir.UndefValue)
	}
}

func (p *printer) expression(v ir.Value) {
	shuffle := view.AsShuffleVector(v)
	insert := view.AsInsertElement(shuffle.Left())
	isSplat := shuffle.Mask().IsNull() && insert.Op() == op.InsertElement && insert.Vector().IsUndef() && insert.Index().IsNull()
	if isSplat && insert.Element().IsNumber() && p.m.Has(release.PrintedSplats) {
		p.splat(insert.Element())
		return
	}
	writers.Constant(p, v)
}

// WriteRange writes the inrange(start, end) of a constant getelementptr.
func (p *printer) WriteRange(v ir.Value) int {
	if gep := (view.GetElementPtr{Value: v}); gep.HasRange() && p.m.Has(release.InrangeOffsets) {
		start, end := build.Range(gep)
		p.Word("inrange(")
		p.Glue()
		p.Word(ir.SpellInteger(start))
		p.Mark(",")
		p.Word(ir.SpellInteger(end))
		p.Mark(")")
	}
	return 0
}

func (p *printer) blockAddress(v ir.Value) {
	p.keyword(ir.BlockAddressValue)
	p.open("(")
	p.Value(v.Operand(0))
	p.Mark(",")
	if p.whole != nil {
		p.Value(v.AddressedBlock())
	} else {
		p.Word("...")
	}
	p.Mark(")")
}

// pointerAuthentication leaves out the operands at the end that are zero.
func (p *printer) pointerAuthentication(v ir.Value) {
	const needed = 2 // the pointer and the key
	count := v.Operands().Len()
	for count > needed && v.Operand(count-1).IsNull() {
		count--
	}
	p.keyword(ir.PtrAuthValue)
	p.open(" (")
	p.operands(v.Operands().Slice(0, count))
	p.Mark(")")
}

func (p *printer) operands(list ir.Operands) {
	for i := 0; i < list.Len() && len(p.out) <= p.room; i++ {
		p.comma(i)
		p.Operand(list.At(i))
	}
}
