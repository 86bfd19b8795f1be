/** An undecided match, as the points that each player needs. A 1-away score is the Crawford game unless `post`. */
export class Score {
  /** @param {number} mine @param {number} theirs @param {boolean} post */
  constructor(mine, theirs, post = false) {
    this.mine = mine;
    this.theirs = theirs;
    this.doubleMatchPoint = mine === 1 && theirs === 1;
    this.oneAway = (mine === 1) !== (theirs === 1);
    this.post = post && this.oneAway;
    this.crawford = !post && this.oneAway;
  }

  flipped() {
    return new Score(this.theirs, this.mine, this.post);
  }

  /** The next game's score when I win (or, if negative, lose) so many; null if the match is over. @param {number} points */
  after(points) {
    const [mine, theirs] = [this.mine - Math.max(points, 0), this.theirs + Math.min(points, 0)];
    return mine < 1 || theirs < 1 ? null : new Score(mine, theirs, this.oneAway);
  }

  get key() {
    return `${this.mine}-${this.theirs}${this.post ? "-post" : ""}`;
  }
}
