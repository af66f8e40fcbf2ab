import { Component, type ReactNode, Suspense } from 'react';
import { errorInfo } from '../../runtime/contracts/errors.ts';
import { currentText } from '../i18n/language.ts';
import { ErrorNotice } from '../ui/Notice.tsx';
import { Loading } from '../ui/states.tsx';
import { appStrings } from './strings.ts';

/** Keeps a part that is still loading, or that cannot be drawn, from taking the rest of the window with it. */
export class Boundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: errorInfo(error).message };
  }

  override render() {
    const { failure } = this.state;
    if (failure === undefined) return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
    return (
      <div className="padded">
        <ErrorNotice
          error={`${currentText(appStrings).broken}: ${failure}`}
          onRetry={() => this.setState({ failure: undefined })}
        />
      </div>
    );
  }
}
