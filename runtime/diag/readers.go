package diag

// The formats of the messages that the readers of text and of bitcode have in common.
const (
	// WrongType takes a value, its type and the type that it is used with.
	WrongType = "%v has type %v, but is used as %v"
	// NoBlocks and EntryAddress take the function that a blockaddress names.
	NoBlocks     = "%v is not a function that this module defines, so it has no blocks"
	EntryAddress = "the entry block of %v has no address"
)
