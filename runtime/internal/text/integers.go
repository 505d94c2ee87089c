package text

import (
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

func (p *parser) integer(t ir.Type) (id ir.ValueID) {
	switch at := p.Pos(); {
	case !t.IsInt() && !t.IsByte():
		finding := p.unsuited(t, "the integer "+p.Quoted())
		finding.Help = p.integerHelp(t)
		p.mendInteger(finding, t)
		id = p.standIn(t.ID, at).Value
	case p.Long:
		id = p.M.AddLongInt(t.ID, at, p.Number, ir.Str{Offset: uint32(p.Start), Len: uint32(p.End - p.Start)})
	default:
		id = p.M.AddInt(t.ID, at, p.Number, p.Negative)
	}
	if bits := t.Bits(); (bits < 64 || p.Long) && t.IsInt() && !p.fits(bits) {
		p.M.Facts = append(p.M.Facts, ir.Fact{Kind: "truncated-integer", At: p.Pos(), Number: uint64(bits), Text: p.Text()})
	}
	p.Next()
	return id
}

// longestWeighed is the length of the longest literal that fits looks at. Reading one takes more than linear time.
const longestWeighed = 1 << 12

// fits reports whether a width holds the integer token, with or without a sign.
func (p *parser) fits(bits uint32) bool {
	switch {
	case !p.Long && p.Negative:
		return int64(p.Number)>>(bits-1) == -1
	case !p.Long:
		return p.Number>>bits == 0
	case p.End-p.Start > longestWeighed:
		return true
	}
	value := ir.ParseInteger(p.Text())
	if value.Sign() < 0 {
		return value.Not(value).BitLen() < int(bits)
	}
	return value.BitLen() <= int(bits)
}

func (p *parser) integerHelp(t ir.Type) string {
	switch rest := p.Source[p.End:]; {
	case t.IsFloat() && rest != "" && rest[0]|0x20 == 'e':
		return "a floating-point number needs a point before its exponent, as in 1.0e+21"
	case t.IsPointer() && p.fn != nil && p.fn.inst.Op.IsBinary():
		return p.fn.inst.Op.String() + " does not take pointers: move one with getelementptr, or make it an integer with ptrtoint"
	case t.IsFloat():
		return "write " + diag.Clip(p.Text()) + ".0"
	case t.IsPointer() && p.Number == 0:
		return "write null"
	case t.IsPointer():
		return diag.Format("write inttoptr (i64 %s to %v)", diag.Clip(p.Text()), t)
	case p.Number == 0:
		return "write zeroinitializer"
	}
	return ""
}
