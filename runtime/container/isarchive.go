package container

import "io"

// IsArchive reports whether a file starts as an archive does.
func IsArchive(file io.Reader) bool {
	var head [len(archiveMagic)]byte
	_, err := io.ReadFull(file, head[:])
	return err == nil && string(head[:]) == archiveMagic
}
