package ir

import (
	"errors"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
)

// Edits gathers changes to the bodies of a loaded module, which shows none of them until Commit.
// So a walk may make edits as it goes, and each body is rewritten once.
//
// Values keep their IDs. One that has been removed keeps its parts too, but is in no function.
type Edits struct {
	m       *Module
	places  map[ValueID]*place
	touched map[ValueID]bool
	// replaced holds what is to stand for each value in all its uses.
	replaced map[ValueID]ValueID
	err      error
}

// place is what becomes of the place of a statement, or of the start of a block.
type place struct {
	before, after []ValueID
	isEmptied     bool
}

// The errors of Commit.
var (
	ErrNotPlaced    = errors.New("an edit is relative to something that is in no body")
	ErrNoStatement  = errors.New("an edit inserts something other than an instruction or a debug record")
	ErrPlacedTwice  = errors.New("the edits leave an instruction in two places")
	ErrRemovesBlock = errors.New("an edit removes a block, or inserts before one")
)

// Edit returns an empty list of edits.
func (m *Module) Edit() *Edits {
	return &Edits{m: m, places: map[ValueID]*place{}, touched: map[ValueID]bool{}, replaced: map[ValueID]ValueID{}}
}

// placeOf returns that of a block or a statement.
func (e *Edits) placeOf(v Value) *place {
	if !v.EnclosingFunction().Exists() || v.IsArgument() {
		e.err = ErrNotPlaced
		return &place{}
	}
	if e.places[v.ID] == nil {
		e.places[v.ID], e.touched[v.EnclosingFunction().ID] = &place{}, true
	}
	return e.places[v.ID]
}

// InsertBefore puts statements before another, and after those that earlier edits have put there.
// One that is in a body already must be removed from there.
func (e *Edits) InsertBefore(at Value, statements ...ValueID) {
	p := e.placeOf(at)
	p.before = append(p.before, statements...)
}

// InsertAfter puts statements after another or, for a block, at its start.
func (e *Edits) InsertAfter(at Value, statements ...ValueID) {
	p := e.placeOf(at)
	p.after = append(p.after, statements...)
}

// Remove takes a statement out of its place. The debug records before it stay.
func (e *Edits) Remove(statement Value) { e.placeOf(statement).isEmptied = true }

// Replace lets one value stand for another in all its uses, those of metadata too.
func (e *Edits) Replace(old, by Value) {
	end := e.resolved(by.ID)
	if end == old.ID {
		// In code that is never reached, an instruction may lead to itself.
		end = e.m.AddValue(ValueData{Kind: UndefValue, Type: old.Type().ID})
	}
	e.replaced[old.ID] = end
}

func (e *Edits) resolved(id ValueID) ValueID {
	end := id
	for e.replaced[end] != 0 {
		end = e.replaced[end]
	}
	for id != end {
		next := e.replaced[id]
		e.replaced[id] = end
		id = next
	}
	return end
}

// Commit makes all the edits or, with an error, none. Either way it empties the list.
// What they leave may break any rule: a check tells.
func (e *Edits) Commit() error {
	defer func() { *e = *e.m.Edit() }()
	if err := e.fault(); err != nil {
		return err
	}
	e.dropUseOrders()
	// A statement may move to another body, so all the orders are found before any body changes.
	orders := make(map[*Body][]ValueID, len(e.touched))
	for function := range e.touched {
		b := e.m.Value(function).AsGlobal().Body()
		orders[b] = e.order(b)
	}
	for id, p := range e.places {
		if p.isEmptied {
			e.m.Value(id).Data().Block = 0
		}
	}
	for b, order := range orders {
		e.m.refill(b, order)
	}
	e.replaceUses()
	for b := range e.m.Bodies() {
		if e.touched[b.Function] || len(e.replaced) > 0 {
			e.m.findEdges(b)
		}
	}
	e.m.IsEdited = true
	return nil
}

// fault returns why the edits would not leave each statement in one place at most.
func (e *Edits) fault() error {
	isInserted := map[ValueID]bool{}
	for anchor, p := range e.places {
		if e.m.Value(anchor).IsBlock() && (p.isEmptied || p.before != nil) {
			return ErrRemovesBlock
		}
		for _, id := range slices.Concat(p.before, p.after) {
			v, own := e.m.Value(id), e.places[id]
			switch {
			case !v.IsInstruction() && v.Kind() != RecordValue:
				return ErrNoStatement
			case isInserted[id] || (own == nil || !own.isEmptied) && v.isPlaced():
				return ErrPlacedTwice
			}
			isInserted[id] = true
		}
	}
	return e.err
}

// isPlaced reports whether a body lists a statement. A copy of one has its Block and its Index, and is not listed.
func (v Value) isPlaced() bool {
	if v.Kind() == RecordValue {
		return slices.Contains(v.RecordsBefore(), v.ID)
	}
	return v.m.at(v.body().Insts, v.Data().Index).Is(v)
}

// order returns the blocks and the statements that a body is to have.
func (e *Edits) order(b *Body) []ValueID {
	order := make([]ValueID, 0, len(b.Blocks)+len(b.Insts)+len(b.Records))
	for v := range e.m.Statements(b) {
		p := e.places[v.ID]
		if p == nil {
			order = append(order, v.ID)
			continue
		}
		order = append(order, p.before...)
		if !p.isEmptied {
			order = append(order, v.ID)
		}
		order = append(order, p.after...)
	}
	return order
}

// refill gives a stored body new lists, so that a walk of the old ones can go on.
func (m *Module) refill(b *Body, order []ValueID) {
	m.Body = Body{Function: b.Function, Insts: make([]ValueID, 0, len(order)-len(b.Blocks))}
	for _, id := range order {
		m.Place(id)
	}
	b.Blocks, b.Insts, b.Records, b.Flags = m.Body.Blocks, m.Body.Insts, m.Body.Records, m.Body.Flags
	m.Body = Body{}
}

func (e *Edits) replaceUses() {
	if len(e.replaced) == 0 {
		return
	}
	isGone := make([]bool, e.m.Values.Len())
	for id := range e.replaced {
		isGone[id] = true
	}
	uses := e.m.Uses.all
	for i, use := range uses {
		if int(use.Value) < len(isGone) && isGone[use.Value] {
			uses[i].Value = e.resolved(use.Value)
		}
	}
	for i := range e.m.Nodes.all {
		if node := &e.m.Nodes.all[i]; node.Kind() == mdkind.MDValue && isGone[node.First] {
			node.First = uint32(e.resolved(ValueID(node.First)))
		}
	}
}
