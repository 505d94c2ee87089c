package analysis

import (
	"slices"

	"github.com/llvet/llvet/runtime/ir"
)

// LastAttachment returns a global's last attachment of that name, or the zero value.
func LastAttachment(global ir.Global, name string) ir.Attachment {
	for _, a := range slices.Backward(global.Attachments()) {
		if a.Name == name {
			return a
		}
	}
	return ir.Attachment{}
}

// SecondAttachment returns a global's second attachment of that name, or the zero value.
func SecondAttachment(global ir.Global, name string) ir.Attachment {
	seen := false
	for _, a := range global.Attachments() {
		if a.Name == name && seen {
			return a
		}
		seen = seen || a.Name == name
	}
	return ir.Attachment{}
}
