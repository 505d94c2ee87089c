package diag

// Fix is a change to a text that mends a finding.
type Fix struct {
	// Says is a short phrase, such as "use sitofp".
	Says string
	// Safe says that the text can mean only one thing. Any other fix is a guess.
	Safe  bool
	Edits []Edit
}

// Mend adds a safe fix.
func (f *Finding) Mend(says string, edits ...Edit) { f.Offer(true, says, edits...) }

// Guess adds a fix that is one choice of several.
func (f *Finding) Guess(says string, edits ...Edit) { f.Offer(false, says, edits...) }

// Offer adds a fix. The likeliest comes first.
func (f *Finding) Offer(safe bool, says string, edits ...Edit) {
	f.Fixes = append(f.Fixes, Fix{Says: says, Safe: safe, Edits: edits})
}

// Edit describes a change in terms of tokens and lines. The functions below make one. Its bytes
// are worked out only for a finding that is reported, and a fix whose edits do not suit the text is dropped.
type Edit struct {
	Action     Action
	Start, End int
	Old, Text  string
}

// Action says which function has made an Edit.
type Action uint8

// The actions.
const (
	Splicing Action = iota
	Replacing
	Appending
	AddingAbove
	AddingBelow
	RemovingLine
	MovingLine
	Renaming
)

// Splice puts a text in the place of the bytes from start up to end.
func Splice(start, end int, text string) Edit { return Edit{Start: start, End: end, Text: text} }

// Insert puts a text at an offset.
func Insert(at int, text string) Edit { return Splice(at, at, text) }

// Replace puts a text in the place of some tokens of the statement at a position: the first such that do
// not end before it, or else the last. An old of "" stands for the token there, with any argument that it has.
func Replace(at Pos, old, text string) Edit {
	return Edit{Action: Replacing, Start: int(at), Old: old, Text: text}
}

// Remove is Replace by nothing, and takes a space with it.
func Remove(at Pos, old string) Edit { return Replace(at, old, "") }

// Append adds a text to the statement at a position, before its attachments.
func Append(at Pos, text string) Edit { return Edit{Action: Appending, Start: int(at), Text: text} }

// Above adds lines before the statement that starts at a position, indented as it is.
func Above(at Pos, lines string) Edit { return Edit{Action: AddingAbove, Start: int(at), Text: lines} }

// Below adds lines after the statement that ends at a position, indented as it is.
func Below(end Pos, lines string) Edit {
	return Edit{Action: AddingBelow, Start: int(end), Text: lines}
}

// RemoveLine removes the line of a position, all but its comment.
func RemoveLine(at Pos) Edit { return Edit{Action: RemovingLine, Start: int(at)} }

// MoveAbove moves the line of a position before that of another.
func MoveAbove(at, target Pos) Edit {
	return Edit{Action: MovingLine, Start: int(at), End: int(target)}
}

// Rename replaces each use of a name from start up to end, or through the line that defines it anew.
func Rename(start, end int, old, name string) Edit {
	return Edit{Action: Renaming, Start: start, End: end, Old: old, Text: name}
}
