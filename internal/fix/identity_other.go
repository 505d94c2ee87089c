//go:build !unix

package fix

import (
	"io/fs"
	"os"
)

// takeIdentity has no owner or count of links to go by on this system.
func takeIdentity(*os.File, fs.FileInfo) bool { return true }
