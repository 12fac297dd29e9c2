# shellcheck shell=bash
# An apt with a source list of its own, for what the system's list leaves out. It needs no root,
# and changes nothing outside the current folder.

# Prints "ORIGIN ADDRESS RELEASE" for the system's main archives.
system_archives() {
  # shellcheck disable=SC2016 # These are apt's fields, not the shell's.
  apt-get indextargets --format '$(ORIGIN) $(REPO_URI) $(RELEASE)' 'Identifier: Packages' |
    awk '$3 !~ /-/' | sort -u
}

private_apt() {
  apt-get --quiet --config-file "$PWD/apt.conf" \
    -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/parts" \
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" \
    -o Acquire::Languages=none -o Acquire::Retries=0 -o Acquire::http::Timeout=10 "$@"
}

# Reads the source list from standard input.
start_private_apt() {
  mkdir -p lists/partial cache parts
  cat >sources.list
  # The system's hooks are about the system's lists.
  printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >apt.conf
  private_apt update
}
