package link

import (
	"slices"

	rules "github.com/llvet/llvet/generated/packs/link"
)

// linked returns the modules that make up the program: those outside archives, and then the
// members that they need. Where there are only archives, it returns all their members.
func linked(inputs []*Input) []*module {
	var taken, members []*module
	for _, input := range inputs {
		if input.IsArchive {
			members = append(members, input.modules...)
		} else {
			taken = append(taken, input.modules...)
		}
	}
	if len(taken) == 0 {
		return members
	}
	// offers holds the first member that defines each symbol which the program still lacks.
	offers := map[string]*module{}
	for _, member := range slices.Backward(members) {
		for _, symbol := range member.Symbols {
			if rules.Defines(symbol) {
				offers[symbol.Name] = member
			}
		}
	}
	for _, m := range taken {
		withdraw(offers, m)
	}
	for i := 0; i < len(taken); i++ {
		for _, symbol := range taken[i].Symbols {
			if member := offers[symbol.Name]; member != nil && rules.Needs(symbol) {
				taken = append(taken, member)
				withdraw(offers, member)
			}
		}
	}
	return taken
}

// withdraw removes the offers of what a module defines.
func withdraw(offers map[string]*module, m *module) {
	for _, symbol := range m.Symbols {
		if rules.Defines(symbol) {
			delete(offers, symbol.Name)
		}
	}
}
