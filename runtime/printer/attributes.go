package printer

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/ir"
)

// Sorted returns the attributes of a set that count, in the order in which LLVM prints them.
func Sorted(set ir.AttrSet) []ir.AttrData {
	m, all := set.Module(), slices.Clone(set.All())
	compare := func(a, b ir.AttrData) int {
		if a.Kind != attr.String && b.Kind != attr.String {
			return cmp.Or(cmp.Compare(writers.AttributeRank(a.Kind, m.Release), writers.AttributeRank(b.Kind, m.Release)), cmp.Compare(a.Kind, b.Kind))
		}
		if a.Kind != b.Kind {
			return cmp.Compare(b.Kind, a.Kind)
		}
		return cmp.Compare(m.Text(a.Key), m.Text(b.Key))
	}
	// Of several with one keyword or key, the last counts.
	slices.Reverse(all)
	slices.SortStableFunc(all, compare)
	return slices.CompactFunc(all, func(a, b ir.AttrData) bool { return compare(a, b) == 0 })
}

// attributes writes a set in place.
func (p *printer) attributes(set ir.AttrSet) {
	switch {
	case set.ID == 0:
	case len(set.All()) == 1:
		p.attributeList(set.All())
	case p.whole == nil:
		p.attributeList(Sorted(set))
	default:
		p.Word(p.spelledSet(set))
	}
}

func (p *printer) attributeList(list []ir.AttrData) {
	for i := 0; i < len(list) && len(p.out) <= p.room; i++ {
		p.attribute(&list[i])
	}
}

// spellings holds the text of sets of attributes, in place and before a function.
type spellings struct{ sets, comments map[ir.AttrSetID]string }

func newSpellings() spellings { return spellings{map[ir.AttrSetID]string{}, map[ir.AttrSetID]string{}} }

// spelledSet returns the text of a set of a parameter or a result. In bitcode many share one.
func (p *printer) spelledSet(set ir.AttrSet) string {
	text, known := p.sets[set.ID]
	if !known {
		text = p.capture(func() { p.attributeList(Sorted(set)) })
		if p.m.Bitcode {
			p.sets[set.ID] = text
		}
	}
	return text
}

// capture returns what a function writes, and keeps that out of the output.
func (p *printer) capture(write func()) string {
	start, glued, sink := len(p.out), p.glued, p.sink
	p.glued, p.sink = true, nil
	write()
	text := string(p.out[start:])
	p.out, p.glued, p.sink = p.out[:start], glued, sink
	return text
}

// group writes the attributes of a function, a call or a variable as the number of their group.
func (p *printer) group(set ir.AttrSet) {
	switch {
	case set.ID == 0:
	case p.whole == nil:
		p.attributes(set)
	default:
		p.Word("#")
		p.numberOf(hole{group: set.ID})
	}
}

// groupNumber gives equal sets one number.
func (p *printer) groupNumber(set ir.AttrSet) int {
	number, known := p.groupsBySet[set.ID]
	if known {
		return number
	}
	p.inGroup = true
	text := p.capture(func() { p.attributeList(Sorted(set)) })
	p.inGroup = false
	number, known = p.groupsByText[text]
	if !known {
		number = len(p.groups)
		p.groups, p.groupsByText[text] = append(p.groups, text), number
	}
	p.groupsBySet[set.ID] = number
	return number
}

func (p *printer) attribute(a *ir.AttrData) {
	if a.Kind != attr.String {
		p.Word(a.Kind.String())
		if p.m.Has(a.Kind.Argued()) {
			writers.Argument(p, a)
		}
		return
	}
	p.Quoted(p.m.Text(a.Key))
	if a.Value.Len != 0 {
		p.raw("=")
		p.rawQuoted(p.m.Text(a.Value))
	}
}

// The methods below write the forms of spec/attributes.yaml.

func (p *printer) bracketed(text string) { p.raw("(" + text + ")") }

func (p *printer) bracketedNumbers(numbers ...uint64) {
	separator := "("
	for _, number := range numbers {
		p.raw(separator)
		p.rawNumber(number)
		separator = ","
	}
	p.raw(")")
}

func (p *printer) TypeArgument(a *ir.AttrData) {
	if a.Type != 0 {
		p.open("(")
		p.Type(p.m.Type(a.Type))
		p.Mark(")")
	}
}

func (p *printer) AlignmentArgument(a *ir.AttrData) {
	if p.inGroup {
		p.open("=")
	}
	p.Number(a.Int)
}

func (p *printer) StackAlignmentArgument(a *ir.AttrData) {
	if p.inGroup {
		p.AlignmentArgument(a)
	} else {
		p.bracketedNumbers(a.Int)
	}
}

// BytesArgument leaves out an optional count that is absent. Text holds that as 0, and bitcode as all ones.
func (p *printer) BytesArgument(a *ir.AttrData) {
	if !p.m.Has(a.Kind.Bare()) || a.Int != 0 && a.Int != math.MaxUint64 {
		p.bracketedNumbers(a.Int)
	}
}

func (p *printer) AllocSizeArgument(a *ir.AttrData) {
	if size, count := a.Int>>32, a.Int&math.MaxUint32; count == math.MaxUint32 {
		p.bracketedNumbers(size)
	} else {
		p.bracketedNumbers(size, count)
	}
}

func (p *printer) VscaleRangeArgument(a *ir.AttrData) {
	p.bracketedNumbers(a.Int>>32, a.Int&math.MaxUint32)
}

func (p *printer) AllocKindArgument(a *ir.AttrData) {
	var words []string
	for rest := uint32(a.Int); rest != 0; rest &= rest - 1 {
		words = append(words, enum.AllocKind(rest&-rest).String())
	}
	p.bracketed(`"` + strings.Join(words, ",") + `"`)
}

func (p *printer) UnwindTableArgument(a *ir.AttrData) {
	if table := enum.UnwindTable(a.Int); table == enum.UnwindSync {
		p.bracketed(table.String())
	}
}

// MemoryArgument writes the access to all other memory, and then the locations that differ.
func (p *printer) MemoryArgument(a *ir.AttrData) {
	usual := ir.AccessTo(a.Int, ir.OtherMemory)
	var parts []string
	var covered enum.Location
	// A location that stands for several comes after them in the list, and is written in their place.
	for _, word := range slices.Backward(strings.Fields(enum.LocationWords)) {
		location, releases := enum.LocationOf(word)
		own := ir.AccessTo(a.Int, location)
		isUniform := ir.WithAccess(a.Int, location, own) == a.Int
		if p.m.Has(releases) && location&covered == 0 && isUniform && own != usual {
			covered |= location
			parts = append(parts, word+": "+own.String())
		}
	}
	if usual != enum.AccessNone || parts == nil {
		parts = append(parts, usual.String())
	}
	slices.Reverse(parts)
	p.bracketed(strings.Join(parts, ", "))
}

func capturedParts(captured enum.Capture) string {
	var words []string
	for _, mask := range [...]enum.Capture{enum.CaptureAddress, enum.CaptureProvenance} {
		if captured&mask != 0 {
			words = append(words, (captured & mask).String())
		}
	}
	return cmp.Or(strings.Join(words, ", "), enum.CaptureNone.String())
}

func (p *printer) CapturesArgument(a *ir.AttrData) {
	switch other, returned := enum.Capture(a.Int>>4&15), enum.Capture(a.Int&15); {
	case other == returned:
		p.bracketed(capturedParts(other))
	case other == enum.CaptureNone:
		p.bracketed("ret: " + capturedParts(returned))
	default:
		p.bracketed(capturedParts(other) + ", ret: " + capturedParts(returned))
	}
}

func (p *printer) FloatClassesArgument(a *ir.AttrData) {
	var words []string
	rest := enum.FloatClass(a.Int)
	for word := range strings.FieldsSeq(enum.FloatClassWords) {
		if class, _ := enum.FloatClassOf(word); rest&class == class {
			words, rest = append(words, word), rest&^class
		}
	}
	p.bracketed(strings.Join(words, " "))
}

func (p *printer) DenormalModesArgument(a *ir.AttrData) {
	modes := func(pair uint64) string {
		if output, input := enum.Denormal(pair&3), enum.Denormal(pair>>2); output != input {
			return output.String() + "|" + input.String()
		}
		return enum.Denormal(pair & 3).String()
	}
	switch usual, float := a.Int&15, a.Int>>4&15; {
	case usual == float:
		p.bracketed(modes(usual))
	case usual == 0:
		p.bracketed("float: " + modes(float))
	default:
		p.bracketed(modes(usual) + ", float: " + modes(float))
	}
}

func (p *printer) RangeArgument(a *ir.AttrData) {
	lower, upper := p.m.Bounds(a)
	p.open("(")
	p.Type(p.m.Type(a.Type))
	p.Word(ir.SpellInteger(lower) + ", " + ir.SpellInteger(upper) + ")")
}

func (p *printer) ByteRangesArgument(a *ir.AttrData) {
	p.open("(")
	bounds := p.m.Ranges(a)
	for i := 0; i+1 < len(bounds); i += 2 {
		p.comma(i)
		p.Word("(")
		p.Glue()
		p.Signed(bounds[i])
		p.Mark(",")
		p.Signed(bounds[i+1])
		p.Mark(")")
	}
	p.Mark(")")
}
