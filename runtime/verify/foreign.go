package verify

import (
	"strings"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
)

// signatures holds how the files start that people mistake for IR.
var signatures = []struct{ start, message, help string }{
	{"\xff\xfe", "the file is UTF-16, which LLVM does not read", "save it as UTF-8 without a byte-order mark"},
	{"\xfe\xff", "the file is UTF-16, which LLVM does not read", "save it as UTF-8 without a byte-order mark"},
	{"\x1f\x8b", "the file is compressed with gzip", "unpack it, or pipe it in: gzip -dc FILE | llvet -"},
	{"\xfd7zXZ\x00", "the file is compressed with xz", "unpack it, or pipe it in: xz -dc FILE | llvet -"},
	{"\x28\xb5\x2f\xfd", "the file is compressed with zstd", "unpack it, or pipe it in: zstd -dc FILE | llvet -"},
}

// foreign reports a file of which no part is worth reading as IR.
func foreign(data string, faults *diag.List) bool {
	for _, signature := range signatures {
		if strings.HasPrefix(data, signature.start) {
			faults.Errorf(rule.StrayText, 0, "%s", signature.message).Help = signature.help
			return true
		}
	}
	return false
}
