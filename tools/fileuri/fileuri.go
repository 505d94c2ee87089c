// Package fileuri turns paths into file URIs and back, as RFC 8089 has them.
package fileuri

import (
	"net/url"
	"path/filepath"
	"runtime"
	"strings"
)

// system says how paths are written, but for the direction of their slashes.
type system struct{ isWindows bool }

var here = system{runtime.GOOS == "windows"}

// Of returns the URI of an absolute path. The server of a network share is its host.
func Of(path string) string { return here.uri(filepath.ToSlash(filepath.Clean(path))) }

// Path returns the file that a URI names, or "" if this system has no path for it.
func Path(uri string) string { return filepath.FromSlash(here.path(uri)) }

func (s system) uri(path string) string {
	var host string
	if s.isWindows {
		if share, isLong := strings.CutPrefix(path, "//?/UNC/"); isLong {
			path = "//" + share
		}
		path = strings.TrimPrefix(path, "//?/")
		if share, isShare := strings.CutPrefix(path, "//"); isShare {
			host, path, _ = strings.Cut(share, "/")
		}
	}
	return (&url.URL{Scheme: "file", Host: host, Path: "/" + strings.TrimPrefix(path, "/")}).String()
}

// path does without url.Parse, which refuses a host as editors escape it, such as wsl%24.
func (s system) path(uri string) string {
	scheme, rest, _ := strings.Cut(uri, ":")
	if end := strings.IndexAny(rest, "?#"); end >= 0 {
		rest = rest[:end]
	}
	path, err := url.PathUnescape(rest)
	if err != nil || !strings.EqualFold(scheme, "file") || !strings.HasPrefix(path, "/") {
		return ""
	}
	if authority, hasAuthority := strings.CutPrefix(path, "//"); hasAuthority {
		switch host, local, _ := strings.Cut(authority, "/"); {
		case host == "" || strings.EqualFold(host, "localhost"):
			path = "/" + local
		case !s.isWindows:
			return ""
		}
	}
	if rooted := strings.TrimLeft(path, "/"); s.isWindows && strings.Index(rooted, ":") == len("C") {
		return rooted
	}
	return path
}
