package text

import (
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/ir"
)

// locals holds the names and numbers of a body's arguments, blocks and results.
type locals struct {
	names   ir.Names[ir.ValueID]
	numbers numbered[ir.ValueID]
	next    uint32
	// nextFresh is the least number that freshLocal has not given out.
	nextFresh int
	// numbersInDoubt says that a fault may have cost a number, and paramsInDoubt that it may have cost parameters.
	numbersInDoubt, paramsInDoubt bool
}

func (p *parser) startLocals(b body) {
	l, m := &p.fn.locals, p.M
	l.names.Reset()
	l.numbers.reset(max(b.end-b.start, 1024))
	l.next, l.nextFresh, l.paramsInDoubt = 0, 0, !b.complete
	for i, own := range p.params[b.params[0]:b.params[1]] {
		id := m.AddValue(ir.ValueData{Kind: ir.ArgumentValue, Type: own.t, Pos: own.at, Index: uint32(i), Name: own.name, Broken: m.Type(own.t).IsBroken()})
		m.Body.Args = append(m.Body.Args, id)
		if own.name.Len == 0 {
			l.next = own.name.Offset + 1
		}
		p.setLocal(own.name, id)
	}
	l.numbersInDoubt = l.paramsInDoubt
}

func (p *parser) localValue(name ir.Str) ir.ValueID {
	if name.Len == 0 {
		return p.fn.numbers.get(uint64(name.Offset))
	}
	return *p.fn.names.Slot(p.M, name)
}

func (p *parser) setLocal(name ir.Str, id ir.ValueID) {
	if name.Len == 0 {
		p.fn.numbers.set(uint64(name.Offset), id)
	} else {
		*p.fn.names.Slot(p.M, name) = id
	}
}

func (p *parser) definedLocal(name ir.Str) bool {
	return p.M.Value(p.localValue(name)).Kind() > ir.ForwardValue
}

// NumberedLocal implements parse.Host.
func (p *parser) NumberedLocal(number uint64) ir.ValueID {
	if p.fn == nil || p.constant > 0 {
		return 0
	}
	if id := p.fn.numbers.get(number); p.M.Value(id).Kind() > ir.ForwardValue {
		return id
	}
	return 0
}

// localUse reads a %name.
func (p *parser) localUse() ir.Use {
	name := p.name()
	if p.fn == nil || p.constant > 0 {
		p.Errorf(rule.LocalInConstant, p.Pos(), "%s belongs to a function, and cannot be part of a constant or a metadata node", p.spell("%", name))
		defer p.Next()
		return p.standIn(0, p.Pos())
	}
	use := ir.Use{Value: p.localValue(name), Pos: p.Pos()}
	if use.Value == 0 {
		use.Value = p.placeholder(name, use.Pos)
		p.setLocal(name, use.Value)
	}
	p.Next()
	return use
}

// defineLocal names the newest value. If the name was used before, the value
// moves to the place of its forward references. It returns where the value is.
func (p *parser) defineLocal(name ir.Str, id ir.ValueID) ir.ValueID {
	m, l := p.M, &p.fn.locals
	var known ir.ValueID
	if name.Len != 0 {
		slot := l.names.Slot(m, name)
		known = *slot
		if known == 0 {
			*slot = id
		}
	} else {
		if name == unnamed && l.numbersInDoubt {
			// With a wrong number it would take the uses of another value.
			m.Value(id).Data().Name.Offset = l.next
			return id
		}
		if name == unnamed {
			name.Offset = l.next
		} else if name.Offset != l.next {
			p.skippedNumber(name.Offset, id)
		}
		known, l.next = l.numbers.get(uint64(name.Offset)), name.Offset+1
		if known == 0 {
			l.numbers.set(uint64(name.Offset), id)
		}
	}
	d := m.Value(id).Data()
	d.Name = name
	switch {
	case known == 0:
	case m.Value(known).Kind() == ir.ForwardValue:
		*m.Value(known).Data() = *d
		m.Values.Truncate(uint32(id))
		return known
	default:
		p.redefine(m.Value(known), m.Value(id))
	}
	return id
}

// redefine deals with a second definition. Later uses may mean either, so they make no noise.
func (p *parser) redefine(first, second ir.Value) {
	if second.Text() != "" {
		finding := p.duplicate(second.Pos(), second.String(), first.Pos())
		finding.Help = "give one of them another name"
		p.guessNewName(finding, second)
	}
	p.Tainted = true
	p.M.Body.Tangled = p.M.Body.Tangled || first.IsBlock() && second.IsBlock()
	if !first.IsBlock() || !second.IsBlock() {
		second.Data().Broken = true
		p.setLocal(second.Data().Name, second.ID)
	}
}

// skippedNumber deals with a definition whose number is not the next.
func (p *parser) skippedNumber(number uint32, id ir.ValueID) {
	l, m := &p.fn.locals, p.M
	if number > l.next && m.Has(release.LocalNumberGaps) || l.numbersInDoubt && (!p.definedLocal(ir.Str{Offset: number}) || p.lostNames > 0) {
		return
	}
	finding := p.Errorf(rule.Numbering, m.Value(id).Pos(), "%%%d is out of order: the next free number is %d", number, l.next)
	switch holder := m.Value(l.numbers.get(uint64(number))); {
	case number > l.next || holder.Kind() <= ir.ForwardValue:
	case !holder.IsBlock() || p.Source[holder.Pos()]-'0' < 10:
		finding.Note(holder.Pos(), "this has the number "+holder.String())
	case holder.Index() == 0:
		finding.Help = "the entry block has no label, so it took " + holder.String() + "; give it one, or number from one higher"
	default:
		finding.Help = "code after a terminator starts a block without a label, which took " + holder.String() + "; remove the code, or give it a label"
		p.fn.unlabelled, p.fn.tookNumberSilently = finding.Pos, true
		p.fn.labelled = p.fn.labelled || holder.Index() == len(m.Body.Blocks)-1
	}
	l.numbersInDoubt = true
}
