package ir

import (
	"fmt"
	"testing"

	"github.com/llvet/llvet/generated/release"
)

func TestOverlaysKeepApartWhenTheyOutgrowTheirRoom(t *testing.T) {
	m := NewModule(release.Newest)
	m.Words.Reserve(300)
	shared := m.Words.Add(7)
	overlay := m.Divide(3)
	overlays := []*Module{overlay(0), overlay(1), overlay(2), m.Fork()}
	const count = 1000
	for i := range uint32(count) {
		for j, o := range overlays {
			o.Words.Add(i*10 + uint32(j))
		}
	}
	for j, o := range overlays {
		own := o.Words.Own()
		if len(own) != count || *o.Words.At(shared) != 7 {
			t.Fatalf("overlay %d has %d words, and %d for the shared one", j, len(own), *o.Words.At(shared))
		}
		for i, word := range own {
			if word != uint32(i*10+j) {
				t.Fatalf("word %d of overlay %d is %d", i, j, word)
			}
		}
		if o.Reset(); len(o.Words.Own()) != 0 {
			t.Errorf("overlay %d keeps words after a reset", j)
		}
	}
	if m.Words.Len() != shared+1 {
		t.Errorf("the module has grown to %d words", m.Words.Len())
	}
}

func TestTypesOfOverlaysOutliveAReset(t *testing.T) {
	m := NewModule(release.Newest)
	pair := m.NewStruct("pair")
	pair.SetBody(false, []TypeID{m.IntType(8).ID, m.IntType(16).ID}, 1)
	overlay := m.Divide(2)
	overlays := []*Module{overlay(0), overlay(1), m.Fork()}
	want := map[Type]string{}
	for i := range 100 {
		for j, o := range overlays {
			name := o.Text(o.AddText(fmt.Sprintf("t%d.%d", i, j)))
			made := o.TargetType(name, []TypeID{pair.ID, o.IntType(uint32(j + 1)).ID}, []uint32{uint32(i)})
			want[made] = fmt.Sprintf("target(%q, %%pair, i%d, %d)", name, j+1, i)
			o.Reset()
		}
	}
	for made, spelling := range want {
		if got := made.String(); got != spelling || made.Member(0).Member(1).Bits() != 16 {
			t.Fatalf("%s has become %s", spelling, got)
		}
	}
}
