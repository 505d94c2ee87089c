package diag

// The formats of the messages that the readers of text and of bitcode, and the check of an edited module, have in common.
const (
	// WrongType takes a value, its type and the type that it is used with.
	WrongType = "%v has type %v, but is used as %v"
	// NoBlocks and EntryAddress take the function that a blockaddress names.
	NoBlocks     = "%v is not a function that this module defines, so it has no blocks"
	EntryAddress = "the entry block of %v has no address"
	// WrongBlockSpace takes that function, its address space and another.
	WrongBlockSpace = "the blocks of %v are in address space %d, not %d"
	// NoPointer takes the type of what an alias or an ifunc stands for.
	NoPointer = "an alias or an ifunc needs a pointer, not %v"
	// WrongPart takes an index, the type of an aggregate, and the types that its part must have and has.
	WrongPart = "element %d of %v must have type %v, not %v"
	// WrongTargetParameters takes the name of a target type, and its counts of types and of integers.
	WrongTargetParameters = "target(%q) takes %s and %s"
	// NeedsArgument takes an attribute and a release.
	NeedsArgument = "`%v` needs an argument in LLVM %v"
	// LongName takes the length of a name, and the limit.
	LongName        = "this name has %d bytes, and a local name may have %d"
	ListedArguments = "!DIArgList is not a node, so it cannot be numbered or attached"
	HoldsItself     = "%v holds itself"
)
