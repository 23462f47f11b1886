# `sh bot.sh MANNER`: a bot with one fault, or with none. A shell starts far faster than Node.
# Descriptor 3 leads to the test, which so hears of a bot and its children for as long as any lives.

case $1 in
  deaf) exec sleep 600 ;;
  parent | orphans) sleep 600 & echo child >&3 ;;
esac

while read -r request; do
  moves=${request#*'"legalMoves":["'}
  moves=${moves%%'"]'*}
  case $1 in
    first | parent) echo "${moves%%'"'*}" ;;
    last) echo "\"${moves##*'"'}\"" ;;
    crash | orphans) printf 'print(a[0]) \033[31mfailed\n' >&2; exit 3 ;;
    quit) exit ;;
    hang) sleep 600 ;;
    taken) echo b2 ;;
    escapes) printf '\033]0;title\007\033[2J\377\n' ;;
    blanks) yes '' ;;
    endless) cat /dev/zero ;;
    noisy) yes 'a line of the kind that one prints at every node of a search' >&2 ;;
    stalls)
      if [ -e stall ] && [ -e games/0005-* ]; then sleep 600 & echo stalled >&3; wait; fi
      echo "${moves%%'"'*}" ;;
  esac
done
