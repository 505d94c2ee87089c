//go:build !unix

package save

import (
	"errors"
	"io/fs"
	"os"
)

// takeOwner reports false, as only overwriting keeps a file's access rights and other names on this system.
func takeOwner(*os.File, fs.FileInfo) bool { return false }

func duplicate(int, string) (*os.File, error) { return nil, errors.ErrUnsupported }

// raise ends the process, which cannot send itself a signal on this system.
func raise(os.Signal) { os.Exit(2) }
