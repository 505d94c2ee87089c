package diag

// Fix is a change to a text that mends a finding.
type Fix struct {
	// Says is a short phrase, such as "use sitofp".
	Says string
	// Safe says that the text can mean only one thing. Any other fix is a guess.
	Safe bool
	// Edits do not overlap.
	Edits []Edit
}

// Edit puts a text in the place of the input's bytes from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// Mend adds a safe fix.
func (f *Finding) Mend(says string, edits ...Edit) {
	f.Fixes = append(f.Fixes, Fix{Says: says, Safe: true, Edits: edits})
}

// Guess adds a fix that is one choice of several.
func (f *Finding) Guess(says string, edits ...Edit) {
	f.Fixes = append(f.Fixes, Fix{Says: says, Edits: edits})
}
