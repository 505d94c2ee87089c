package ir

import "iter"

// TypesAfter yields the types that were made after one, in order. After the absent type come all.
func (m *Module) TypesAfter(last TypeID) iter.Seq[Type] {
	return func(yield func(Type) bool) {
		all := &m.types.all
		for i := uint32(last) + 1; i < all.Len(); i++ {
			if i == all.Shared() {
				i = all.First()
			}
			if i < all.Len() && !yield(m.Type(TypeID(i))) {
				return
			}
		}
	}
}
