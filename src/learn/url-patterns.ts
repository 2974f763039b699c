/** Better URL patterns to leave with. */
export const urlPatterns = {
  noPunctuation: String.raw`https?://[^\s<>"${'`'})\]]*[^\s<>"${'`'})\].,;:!?'*]`,
  balanced: String.raw`https?://(?:[^\s<>"${'`'}()\[\]]|\([^\s()]*\))*(?:[^\s<>"${'`'}()\[\].,;:!?'*]|\([^\s()]*\))`,
  practical: String.raw`^https?://(?:[\w.~%:-]+@)?(?:[\w-]+(?:\.[\w-]+)*|\[[\da-f:.]+\])(?::\d{1,5})?(?:[/?#][^\s<>"]*)?$`,
  named: String.raw`^(?<scheme>https?)://(?<host>[\w.-]+|\[[\da-f:.]+\])(?::(?<port>\d+))?(?<path>/[^\s?#]*)?(?:\?(?<query>[^\s#]*))?(?:#(?<fragment>\S*))?$`,
};
