package encode

import (
	"slices"

	"github.com/llvet/llvet/runtime/ir"
)

// typeTable is the part of the tables that numbers types.
type typeTable struct {
	// Types is in the order of the numbers. Each comes after its parts, but for an identified struct that leads to itself.
	Types []ir.Type
	// typeNumbers holds one more than the number of each type, by its ID.
	typeNumbers []uint32
}

// openStruct marks an identified struct whose fields are being numbered.
const openStruct = ^uint32(0)

// Type writes the number of a type.
func (e *Encoder) Type(t ir.Type) { e.Number(uint64(e.TypeNumber(t))) }

// TypeNumber returns the number of a type, which a survey gives out.
func (t *Tables) TypeNumber(of ir.Type) uint32 {
	if int(of.ID) >= len(t.typeNumbers) || t.typeNumbers[of.ID] == 0 {
		t.numberType(t.M.Type(of.ID))
	}
	return t.typeNumbers[of.ID] - 1
}

func (t *Tables) numberType(root ir.Type) {
	type visit struct {
		of         ir.Type
		isExpanded bool
	}
	for pending := []visit{{of: root}}; len(pending) > 0; {
		top := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		t.typeNumbers = append(t.typeNumbers, make([]uint32, max(int(top.of.ID)+1-len(t.typeNumbers), 0))...)
		switch number := &t.typeNumbers[top.of.ID]; {
		case !top.of.Exists():
		case top.isExpanded && (*number == 0 || *number == openStruct):
			t.Types = append(t.Types, top.of)
			*number = uint32(len(t.Types))
		case *number == 0:
			if top.of.IsIdentified() {
				*number = openStruct
			}
			pending = append(pending, visit{top.of, true})
			for _, id := range slices.Backward(top.of.MemberIDs()) {
				pending = append(pending, visit{of: t.M.Type(id)})
			}
			pending = append(pending, visit{of: top.of.Element()}, visit{of: top.of.Pointee()}, visit{of: top.of.Result()})
		}
	}
}
