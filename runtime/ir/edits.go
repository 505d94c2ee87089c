package ir

import (
	"errors"
	"maps"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
)

// Edits gathers changes to the bodies of a loaded module, which shows none of them until Commit.
// So a walk may make edits as it goes, and each body is rewritten once.
//
// Values keep their IDs. One that has been removed keeps its parts too, but is in no function.
type Edits struct {
	// Caller, unless 0, is the Go call that becomes the origin of what the next edits change.
	Caller uintptr

	m       *Module
	places  map[ValueID]*place
	touched map[ValueID]bool
	// replaced holds what is to stand for each value in all its uses.
	replaced map[ValueID]ValueID
	operands []operandEdit
	// moved and replacers hold the callers that have inserted or removed a statement, and replaced a value.
	moved, replacers map[ValueID]uintptr
	err              error
}

// place is what becomes of the place of a statement, or of the start of a block.
type place struct {
	before, after []ValueID
	isEmptied     bool
}

type operandEdit struct {
	user   ValueID
	index  int
	value  ValueID
	caller uintptr
}

// The errors of Commit.
var (
	ErrNotPlaced    = errors.New("an edit is relative to something that is in no body")
	ErrNoStatement  = errors.New("an edit inserts something other than an instruction or a debug record")
	ErrPlacedTwice  = errors.New("the edits leave an instruction in two places")
	ErrNoOperand    = errors.New("an edit sets an operand that does not exist")
	ErrRemovesBlock = errors.New("an edit removes a block, or inserts a statement before one")
)

// Edit returns an empty list of edits.
func (m *Module) Edit() *Edits {
	return &Edits{
		m: m, places: map[ValueID]*place{}, touched: map[ValueID]bool{}, replaced: map[ValueID]ValueID{},
		moved: map[ValueID]uintptr{}, replacers: map[ValueID]uintptr{},
	}
}

// blame notes the caller for some values.
func (e *Edits) blame(callers map[ValueID]uintptr, ids ...ValueID) {
	for i := 0; e.Caller != 0 && i < len(ids); i++ {
		callers[ids[i]] = e.Caller
	}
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
// One that is in a body already must be removed from there. Before a block go new blocks, each followed by its statements.
func (e *Edits) InsertBefore(at Value, statements ...ValueID) {
	p := e.placeOf(at)
	p.before = append(p.before, statements...)
	e.blame(e.moved, statements...)
}

// InsertAfter puts statements after another or, for a block, at its start.
func (e *Edits) InsertAfter(at Value, statements ...ValueID) {
	p := e.placeOf(at)
	p.after = append(p.after, statements...)
	e.blame(e.moved, statements...)
}

// Remove takes a statement out of its place. The debug records before it stay.
func (e *Edits) Remove(statement Value) {
	e.placeOf(statement).isEmptied = true
	e.blame(e.moved, statement.ID)
}

// SetOperand gives an instruction, a constant or a global another operand in the place of one.
func (e *Edits) SetOperand(user Value, index int, to Value) {
	if uint(index) >= uint(len(user.UseList())) {
		e.err = ErrNoOperand
	}
	e.operands = append(e.operands, operandEdit{user.ID, index, to.ID, e.Caller})
}

// Replace lets one value stand for another in all its uses, those of metadata too.
func (e *Edits) Replace(old, by Value) {
	end := e.resolved(by.ID)
	if end == old.ID {
		// In code that is never reached, an instruction may lead to itself.
		end = e.m.AddValue(ValueData{Kind: UndefValue, Type: old.Type().ID})
	}
	e.replaced[old.ID] = end
	e.blame(e.replacers, old.ID)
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
	e.moveStatements()
	e.setOperands()
	e.replaceUses()
	for b := range e.m.Bodies() {
		if e.touched[b.Function] || len(e.operands)+len(e.replaced) > 0 {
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
		takesBlocks := e.m.Value(anchor).IsBlock() && p.before != nil
		if e.m.Value(anchor).IsBlock() && p.isEmptied || takesBlocks && !e.m.Value(p.before[0]).IsBlock() {
			return ErrRemovesBlock
		}
		for i, id := range slices.Concat(p.before, p.after) {
			v, own := e.m.Value(id), e.places[id]
			isNewBlock := takesBlocks && i < len(p.before) && v.IsBlock() && !v.Block().Exists()
			switch {
			case !v.IsInstruction() && v.Kind() != RecordValue && !isNewBlock:
				return ErrNoStatement
			case isInserted[id] || (own == nil || !own.isEmptied) && v.IsPlaced():
				return ErrPlacedTwice
			}
			isInserted[id] = true
		}
	}
	return e.err
}

// IsPlaced reports whether a stored body lists a local. A copy of one has its Block and its Index, and is not listed.
func (v Value) IsPlaced() bool {
	switch b, index := v.body(), v.Data().Index; v.Kind() {
	case ArgumentValue:
		return v.m.at(b.Args, index).Is(v)
	case BlockValue:
		return v.m.at(b.Blocks, index).Is(v)
	case RecordValue:
		return slices.Contains(v.RecordsBefore(), v.ID)
	default:
		return v.Exists() && v.m.at(b.Insts, index).Is(v)
	}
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

func (e *Edits) moveStatements() {
	m := e.m
	// A statement may move to another body, so all the orders are found before any body changes.
	functions := slices.Sorted(maps.Keys(e.touched))
	orders := make([][]ValueID, len(functions))
	for i, function := range functions {
		orders[i] = e.order(m.Value(function).AsGlobal().Body())
	}
	for id, p := range e.places {
		if p.isEmptied {
			m.Value(id).Data().Block = 0
		}
	}
	for i, function := range functions {
		m.Rewrite(m.Value(function).AsGlobal().Body(), func() {
			m.Body.Blocks, m.Body.Insts, m.Body.Records, m.Body.Flags = m.Body.Blocks[:0], m.Body.Insts[:0], m.Body.Records[:0], 0
			for _, id := range orders[i] {
				m.place(id)
			}
		})
	}
	for _, id := range slices.Sorted(maps.Keys(e.moved)) {
		v := m.Value(id)
		v.Data().Pos = m.Blame(v.Pos(), e.moved[id])
		for i, use := range v.UseList() {
			v.UseList()[i].Pos = m.Blame(use.Pos, e.moved[id])
		}
	}
}

func (e *Edits) setOperands() {
	for _, edit := range e.operands {
		use := &e.m.Value(edit.user).UseList()[edit.index]
		*use = Use{edit.value, e.m.Blame(use.Pos, edit.caller)}
	}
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
			uses[i] = Use{e.resolved(use.Value), e.m.Blame(use.Pos, e.replacers[use.Value])}
		}
	}
	for i := range e.m.Nodes.all {
		if node := &e.m.Nodes.all[i]; node.Kind() == mdkind.MDValue && isGone[node.First] {
			node.First = uint32(e.resolved(ValueID(node.First)))
		}
	}
}

// PresentSlot returns the place in UseList of an operand whose index counts only those that are present, or -1.
func (v Value) PresentSlot(index int) int {
	for slot, use := range v.UseList() {
		if use.Value == 0 {
			continue
		}
		if index == 0 {
			return slot
		}
		index--
	}
	return -1
}
